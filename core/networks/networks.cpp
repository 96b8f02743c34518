#include "core/networks/networks.h"

#include "core/base/parallel.h"
#include "core/nn/head_kernel.h"
#include "core/platform/priority.h"

namespace semblance {

std::vector<const Network*> obtainNetworksIn(const std::filesystem::path& folder, Job& job) {
    std::vector<const Network*> found;
    std::ranges::copy_if(allNetworks(), std::back_inserter(found), [&](const Network* network) {
        return !network->files.front().candidatesIn(folder).empty();
    });
    if (found.empty()) {
        // It says what is wrong with the folder, unless it has no need of it.
        found.push_back(&dinov2Network());
    }
    for (const Network* network : found) {
        network->obtain(folder, job);
    }
    return found;
}

double measureSecondsPerPhoto() {
    constexpr int blocksInEither = 12;
    // What a first index with recognition takes, over the time of the networks' blocks alone.
    constexpr double withAllTheRest = 1.2;
    constexpr int rounds = 5;
    const Bytes siglipWeights = Transformer::blankBlock(siglipWidth);
    const Bytes dinov2Weights = Transformer::blankBlock(dinov2Width);
    const Transformer siglip(Tensors(siglipWeights), {.heads = siglipWidth / headWidth});
    const Transformer dinov2(Tensors(dinov2Weights), {.heads = dinov2Width / headWidth});
    const Matrix siglipTokens = Matrix::Random(196, siglipWidth);
    const Matrix dinov2Tokens = Matrix::Random(257, dinov2Width);

    // All cores work at once, since they share their caches and often their arithmetic too. Each
    // counts only its own time, since other work may be under way.
    std::vector<double> seconds(rounds * coreCount());
    parallelEach(std::ssize(seconds), [&](Index round) {
        const Job job;
        const double start = secondsOfThisThread();
        std::ignore = siglip(siglipTokens, job);
        std::ignore = dinov2(dinov2Tokens, job);
        seconds[round] = secondsOfThisThread() - start;
    });
    std::ranges::sort(seconds);
    return withAllTheRest * blocksInEither * seconds[seconds.size() / 2] /
           static_cast<double>(coreCount());
}

} // namespace semblance
