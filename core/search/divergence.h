#pragma once

#include "core/base/matrix.h"

#include <numbers>

namespace semblance {

[[nodiscard]] inline Vector asDistribution(const Vector& activations) {
    return activations / std::max(activations.sum(), 1e-30F);
}

/// x ln x, which is 0 at 0.
[[nodiscard]] inline Vector timesLog(const Vector& x) {
    return x.array() * (x.array() + 1e-30F).log();
}

/// Each topic's part of the similarity 1 − JS(p, q) / ln 2, for the Jensen-Shannon divergence of
/// equation 47. No part is negative, and a topic that either photo lacks has none.
[[nodiscard]] inline Vector similarityByTopic(const Vector& first, const Vector& second) {
    const Vector p = asDistribution(first);
    const Vector q = asDistribution(second);
    return (timesLog(p + q) - timesLog(p) - timesLog(q)) / (2 * std::numbers::ln2_v<float>);
}

} // namespace semblance
