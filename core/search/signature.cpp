#include "core/search/signature.h"

namespace semblance {

Vector Signature::allWords() const {
    Vector all(words.size() + pictureWords.size());
    all << words, pictureWords;
    return all;
}

std::vector<Signature> signaturesOf(const Counts& counts, const TopicModel& model) {
    const WordLayout& layout = model.words();
    Matrix roots = layout.weighted(counts).cwiseSqrt();
    const std::vector<Matrix> layers = model.encode(counts);
    std::vector<Signature> signatures(counts.rows());
    for (Index row = 0; row < counts.rows(); ++row) {
        for (const WordGroup& group : layout.pictureGroups) {
            auto own = roots.row(row).segment(group.first, group.size);
            own = std::sqrt(group.weight) * own.normalized();
        }
        signatures[row].words = roots.row(row).head(layout.patchWordCount()).normalized();
        signatures[row].pictureWords = roots.row(row).tail(roots.cols() - layout.patchWordCount());
        for (const Matrix& activations : layers) {
            signatures[row].layers.emplace_back(activations.row(row));
        }
    }
    return signatures;
}

} // namespace semblance
