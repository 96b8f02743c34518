#include "core/explain/reconstruction.h"

#include "core/base/products.h"
#include "core/base/rows.h"
#include "core/explain/redrawing.h"
#include "core/features/picture_words.h"
#include "core/topics/diagnostics.h"

#include <numbers>

namespace semblance {
namespace {

/// Each block gets the most probable word, if its own is a noisy sighting of that.
WordMap wordsUnder(const Vector& expected, const Vocabulary& vocabulary, WordMap map) {
    // Of the centres' whole spread. Less would only copy the picture; more would paint it all with
    // its one most probable word.
    constexpr float noiseShare = 0.3F;
    const Vector logExpected = (expected.array() + 1e-20F).log();
    std::vector<Index> replacements(vocabulary.wordCount(), -1);
    for (Index channel = 0; const Codebook& codebook : vocabulary.codebooks()) {
        const Matrix& centres = codebook.centres;
        const Column squares = centres.rowwise().squaredNorm();
        const float noise =
            noiseShare * std::max(squares.mean() - meanRow(centres).squaredNorm(), 0.0F) + 1e-6F;
        const std::span<std::uint16_t> words = rowElements(map.words, channel++);
        std::vector<Index> own;
        for (const std::uint16_t word : words) {
            if (std::exchange(replacements[word], word) < 0) {
                own.push_back(word - codebook.first);
            }
        }
        // A squared distance, but for the own word's square, which is the same for all others.
        const Matrix products = rowProducts(Matrix(centres(own, Eigen::indexing::all)), centres);
        const Vector priors =
            logExpected.segment(codebook.first, codebook.size()) - squares.transpose() / noise;
        for (Index row = 0; row < products.rows(); ++row) {
            Index best = 0;
            (priors + 2 / noise * products.row(row)).maxCoeff(&best);
            replacements[codebook.first + own[row]] = codebook.first + best;
        }
        for (std::uint16_t& word : words) {
            word = static_cast<std::uint16_t>(replacements[word]);
        }
    }
    return map;
}

} // namespace

std::vector<std::vector<std::string>> tellingNouns(const Vocabulary& vocabulary,
                                                   const TopicModel& model, int layer,
                                                   const Matrix& activations, Index count) {
    std::vector<std::vector<std::string>> nouns(activations.rows());
    if (vocabulary.pictureWords().nounCount() == 0 || nouns.empty()) {
        return nouns;
    }
    // Not quite zero, since a rival may scale its topics to a sum of 1.
    const Vector resting = model.reconstruct(layer, Matrix::Constant(1, activations.cols(), 1e-6F));
    const Matrix words = model.reconstruct(layer, activations);
    for (Index row = 0; row < words.rows(); ++row) {
        const auto own = words.row(row).array() + 1e-20F;
        nouns[row] = vocabulary.pictureWords().nounsIn(
            own * (own / (resting.array() + 1e-20F)).log(), count);
    }
    return nouns;
}

Reconstruction reconstructPicture(const Vocabulary& vocabulary, const TopicModel& model,
                                  const WordMap& words, int layer,
                                  std::span<const TopicPush> changes) {
    const Counts counts = countWords({&words, 1}, vocabulary.wordCount());
    return reconstructFrom(vocabulary, model, words, layer,
                           withChanges(model.encode(counts).at(layer), layer, changes));
}

Reconstruction reconstructFrom(const Vocabulary& vocabulary, const TopicModel& model,
                               const WordMap& words, int layer, const Vector& activations) {
    const Counts counts = countWords({&words, 1}, vocabulary.wordCount());
    const Matrix distribution = model.reconstruct(layer, activations);
    const Vector observed = counts;
    const Vector expected = distribution * observed.sum();

    const Vector surprise = ((observed.array() + 1) / (expected.array() + 1)).log().max(0);
    const Matrix byBlock =
        spreadOverBlocks({words.grid, words.words}, surprise) / words.words.rows();
    // Full heat is the picture's greatest surprise, unless that is under twice what was expected.
    const float fullHeat = std::max(byBlock.maxCoeff(), std::numbers::ln2_v<float>);
    return {.observed = observed,
            .expected = expected,
            .error = misplacedShare(counts, distribution)[0],
            .words = wordsUnder(expected, vocabulary, words),
            .unexpected = (byBlock / fullHeat).cwiseAbs2(),
            .nouns = tellingNouns(vocabulary, model, layer, activations, nounsShown).front()};
}

} // namespace semblance
