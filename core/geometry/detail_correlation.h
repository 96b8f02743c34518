#pragma once

#include "core/geometry/alignment.h"

namespace semblance {

/// How two pictures compare where one is laid on the other. Only fine detail counts: it outlasts
/// changes of tone, and two photographs never share it as they may share their broad shapes.
struct DetailCorrelation {
    /// The share of the smaller picture that the other covers.
    float coverage = 0;
    /// Of the detail over the common part; 0 if either has none there.
    float correlation = 0;
    /// The share of the tiles with detail in which it differs, as where something has moved.
    float changed = 1;
};

/// Finds nothing in common if one picture would be less than a fifth of the other.
[[nodiscard]] DetailCorrelation correlateDetail(const Image& first, const Image& second,
                                                const Affine& transform);

} // namespace semblance
