#include "core/analysers/table.h"

#include "core/networks/weights.h"
#include "core/settings/settings.h"

#include <fmt/ranges.h>

namespace semblance {

const Analysers& allAnalysers() {
#define SEMBLANCE_LIST_ANALYSER(name) &(name),
    static const Analysers table{SEMBLANCE_FOR_EACH_ANALYSER(SEMBLANCE_LIST_ANALYSER)};
#undef SEMBLANCE_LIST_ANALYSER
    return table;
}

Analysers analysersWantedBy(const Settings& settings, const Analysers& table) {
    Analysers wanted;
    std::ranges::copy_if(table, std::back_inserter(wanted), [&](const Analyser* analyser) {
        return analyser->isWanted != nullptr && analyser->isWanted(settings);
    });
    return wanted;
}

Analysers inputsOf(const DescriptorOptions& descriptor) {
    Analysers inputs = analysersWantedBy({.descriptor = descriptor});
    std::erase_if(inputs, std::not_fn(&Analyser::feedsModel));
    return inputs;
}

std::string inputVersionsOf(const DescriptorOptions& descriptor) {
    std::vector<std::string> versions;
    for (const Analyser* analyser : inputsOf(descriptor)) {
        versions.push_back(fmt::format("{} {}", analyser->kind.id, analyser->kind.version));
    }
    return fmt::format("{}", fmt::join(versions, ", "));
}

std::vector<const Network*> networksOf(const Settings& settings) {
    std::vector<const Network*> networks;
    for (const Analyser* analyser : analysersWantedBy(settings)) {
        if (analyser->network != nullptr) {
            networks.push_back(&analyser->network());
        }
    }
    return networks;
}

bool hasWeights(const Settings& settings) {
    return std::ranges::all_of(networksOf(settings), &Network::seemsKept);
}

} // namespace semblance
