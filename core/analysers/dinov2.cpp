#include "core/networks/dinov2.h"
#include "core/base/translate.h"

#include "core/analysers/required_tower.h"
#include "core/analysers/table.h"
#include "core/networks/packed_tokens.h"
#include "core/settings/settings.h"

namespace semblance {

const Analyser dinov2Analyser{
    .kind = {"dinov2", 1},
    .activity = translatable("Recognising objects"),
    .isWanted = [](const Settings& settings) { return settings.descriptor.usesNetwork(); },
    .feedsModel = true,
    .network = dinov2Network,
    .load = [](const Job& job) { std::ignore = requiredTower<Dinov2>(job); },
    .analyse =
        [](const AnalyserInput& input, const Job& job) {
            return packTokens(
                requiredTower<Dinov2>(job).tokensOf(Dinov2::inputFor(input.image), job));
        }};

} // namespace semblance
