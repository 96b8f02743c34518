#include "core/search/signature.h"

namespace semblance {

std::vector<Signature> signaturesOf(const Counts& counts, const TopicModel& model) {
    const Matrix roots = model.words().weighted(counts).cwiseSqrt();
    const std::vector<Matrix> layers = model.encode(counts);
    std::vector<Signature> signatures(counts.rows());
    for (Index row = 0; row < counts.rows(); ++row) {
        signatures[row].words = roots.row(row).normalized();
        for (const Matrix& activations : layers) {
            signatures[row].layers.emplace_back(activations.row(row));
        }
    }
    return signatures;
}

} // namespace semblance
