#pragma once

#include "core/search/mode.h"
#include "core/search/photo_vectors.h"

namespace semblance {

struct Match {
    PhotoId photo = 0;
    /// From 0 to 1; higher is better.
    float score = 0;
};

/// The `top` best matches, best first. Equal scores go by key.
[[nodiscard]] std::vector<Match> rank(const PhotoVectors& vectors, const Signature& query,
                                      Mode mode, Index top);

/// The `top` photos with the highest of `scores`, which has one for each row of `vectors`.
[[nodiscard]] std::vector<Match> bestMatches(const PhotoVectors& vectors, const Column& scores,
                                             Index top);

} // namespace semblance
