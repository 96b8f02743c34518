#include "core/networks/siglip.h"
#include "core/base/translate.h"

#include "core/analysers/embedding_space.h"
#include "core/analysers/listed_word.h"
#include "core/analysers/required_tower.h"
#include "core/analysers/table.h"
#include "core/base/built_in_file.h"
#include "core/base/recent_results.h"
#include "core/features/embedding.h"
#include "core/networks/siglip_tokens.h"
#include "core/settings/settings.h"

SEMBLANCE_BUILT_IN_FILE(siglipNameVectors, "vectors.bin")

namespace semblance {
namespace {

Vector embedText(const std::string& text, const Job& job) try {
    static RecentResults<SiglipTokens, Vector> recent;
    // Loading is not stopped with the job, or steady typing would never see it end.
    const auto& tower = requiredTower<SiglipText>(Job());
    const SiglipTokens tokens = siglipTokensOf(text, job);
    return recent.recall(tokens, [&] { return tower(tokens, job); });
} catch (const NetworkNeeded&) {
    if (std::optional<Vector> listed = vectorOfListedWord(text, siglipNameVectors())) {
        return std::move(*listed);
    }
    throw;
}

Matrix fitsByPatch(const Image& workingImage, const Vector& text, const Job& job) {
    return requiredTower<SiglipVision>(job).fitsByPatch(workingImage, text, job);
}

} // namespace

const Analyser siglipAnalyser{
    .kind = {"siglip", 1},
    .activity = translatable("Preparing search by description"),
    .isWanted =
        [](const Settings& settings) {
            return settings.descriptor.embedding == EmbeddingKind::Siglip;
        },
    .feedsModel = true,
    .network = siglipNetwork,
    .load = [](const Job& job) { std::ignore = requiredTower<SiglipVision>(job); },
    .analyse =
        [](const AnalyserInput& input, const Job& job) {
            return Embedding::of(requiredTower<SiglipVision>(job)(input.image, job)).toBlob();
        }};

// The scale and the bias are the published model's. The next two gave the best F1 of `likely` on
// Caltech's class names and Corel-5K's keywords together.
const EmbeddingSpace siglipSpace{.analyser = &siglipAnalyser,
                                 .width = siglipWidth,
                                 .logitScale = 117.33F,
                                 .logitBias = -12.93F,
                                 .leastLikelyLogit = -7,
                                 .likelyReach = 5,
                                 .embedText = embedText,
                                 .fitsByPatch = fitsByPatch,
                                 .nameVectors = siglipNameVectors};

} // namespace semblance
