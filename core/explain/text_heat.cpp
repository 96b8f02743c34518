#include "core/explain/text_heat.h"

namespace semblance {

HeatMap heatOfText(const Image& workingImage, const WordMap& words, const std::string& text,
                   const EmbeddingSpace& space, const Job& job) {
    const Matrix fits = space.fitsByPatch(workingImage, space.embedText(text, job), job);
    Vector byBlock(words.words.cols());
    for (Index block = 0; block < byBlock.size(); ++block) {
        const auto middle = [](Index cell, Index cells, Index patches) {
            return (2 * cell + 1) * patches / (2 * cells);
        };
        byBlock[block] = fits(middle(block / words.grid.width, words.grid.height, fits.rows()),
                              middle(block % words.grid.width, words.grid.width, fits.cols()));
    }
    byBlock.array() -= byBlock.mean();

    // The network's patches are noisy, so each block takes the mean of those that have its words.
    const Index wordCount = words.words.maxCoeff() + 1;
    Vector sums = Vector::Zero(wordCount);
    Vector counts = Vector::Ones(wordCount);
    for (Index block = 0; block < byBlock.size(); ++block) {
        sums(words.words.col(block)).array() += byBlock[block];
        counts(words.words.col(block)).array() += 1;
    }
    constexpr float smoothing = 1.5F;
    constexpr float mostLit = 0.5F;
    return withLitShare(
        spreadOverBlocks({words.grid, words.words}, sums.cwiseQuotient(counts), smoothing),
        mostLit);
}

} // namespace semblance
