#pragma once

#include "core/search/divergence.h"

#include <numbers>

namespace semblance::test {

/// Each topic's part of the similarity 1 − JS(p, q) / ln 2, for the Jensen-Shannon divergence of
/// equation 47, in the plain form that ranking's has to agree with.
[[nodiscard]] inline Vector similarityByTopic(const Vector& first, const Vector& second) {
    const Vector p = asDistribution(first);
    const Vector q = asDistribution(second);
    return (timesLog(p + q) - timesLog(p) - timesLog(q)) / (2 * std::numbers::ln2_v<float>);
}

} // namespace semblance::test
