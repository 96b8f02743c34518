#pragma once

#include "core/base/matrix.h"

namespace semblance {

[[nodiscard]] inline Vector asDistribution(const Vector& activations) {
    return activations / std::max(activations.sum(), 1e-30F);
}

/// x ln x, which is 0 at 0.
[[nodiscard]] inline Vector timesLog(const Vector& x) {
    return x.array() * (x.array() + 1e-30F).log();
}

} // namespace semblance
