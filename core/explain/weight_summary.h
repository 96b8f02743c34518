#pragma once

#include "core/base/matrix.h"

#include <vector>

namespace semblance {

/// One layer's weights in a form that can be drawn.
struct WeightSummary {
    /// Topics across, and the units below downward in the order of the topic that each speaks for
    /// most. A cell is the weight furthest from zero of those that it covers, from −1 to 1.
    Matrix cells;
    /// How many weights lie in each of equal ranges from −reach to reach. The outer two have the
    /// rest.
    std::vector<Index> histogram;
    float reach = 0;
    /// See negativeShare().
    float negative = 0;

    [[nodiscard]] static WeightSummary of(const Matrix& weights);
};

} // namespace semblance
