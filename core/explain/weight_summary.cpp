#include "core/explain/weight_summary.h"

#include "core/base/order.h"
#include "core/topics/diagnostics.h"

namespace semblance {

WeightSummary WeightSummary::of(const Matrix& weights) {
    constexpr Index longestSide = 128;
    constexpr Index bins = 40;
    std::vector<Index> strongest(weights.rows());
    Vector peaks(weights.rows());
    for (Index unit = 0; unit < weights.rows(); ++unit) {
        weights.row(unit).maxCoeff(&strongest[unit]);
        peaks[unit] = weights.row(unit).cwiseAbs().maxCoeff();
    }
    // A few huge weights would leave all others in one bin.
    const float reach =
        std::max(peaks[largestFirst(elements(peaks), 1 + peaks.size() / 20).back()], 1e-6F);
    WeightSummary summary{.cells = Matrix::Zero(std::min(weights.rows(), longestSide),
                                                std::min(weights.cols(), longestSide)),
                          .histogram = std::vector<Index>(bins),
                          .reach = reach,
                          .negative = negativeShare(weights)};
    const std::vector<Index> order =
        firstInOrder(weights.rows(), weights.rows(), [&](Index a, Index b) {
            return std::pair(strongest[a], a) < std::pair(strongest[b], b);
        });
    for (Index place = 0; place < weights.rows(); ++place) {
        auto cells = summary.cells.row(place * summary.cells.rows() / weights.rows());
        for (Index topic = 0; topic < weights.cols(); ++topic) {
            const float value = std::clamp(weights(order[place], topic) / reach, -1.0F, 1.0F);
            ++summary.histogram[std::min(bins - 1, static_cast<Index>((value + 1) * bins / 2))];
            if (float& cell = cells[topic * cells.size() / weights.cols()];
                std::abs(value) > std::abs(cell)) {
                cell = value;
            }
        }
    }
    return summary;
}

} // namespace semblance
