#pragma once

#include "core/search/example.h"
#include "core/search/match.h"
#include "core/search/mode.h"
#include "core/search/photo_vectors.h"

namespace semblance {

/// What ranking is told of a query.
struct Request {
    /// At least one.
    std::vector<Signature> like;
    std::vector<Signature> unlike;
    std::vector<TopicPush> pushes;
    Mode mode = defaultMode;
    float kindShare = defaultKindShare;
    /// The rows that a filter has ruled out. They take no place in a shortlist, and their scores
    /// mean nothing.
    std::vector<Index> excluded;
    /// Otherwise each row is scored by itself, as rows have to be that are no fair sample.
    bool usesNeighbours = true;
};

/// A score from 0 to 1 for each row of `vectors`. Vectors without profiles are ranked by topics in
/// the modes that need them. Throws Error for a push of a topic that the model lacks.
[[nodiscard]] Column scoresFor(const PhotoVectors& vectors, const Request& request);

/// 1 for the photo that does best by the push, and one half for the worst. Throws like scoresFor().
[[nodiscard]] Column pushFactors(const PhotoVectors& vectors, const TopicPush& push);

/// The `top` best matches, best first. Equal scores go by key.
[[nodiscard]] std::vector<Match> rank(const PhotoVectors& vectors, const Signature& query,
                                      Mode mode, Index top);

/// The `top` photos with the highest of `scores`, which has one for each row of `vectors`.
[[nodiscard]] std::vector<Match> bestMatches(const PhotoVectors& vectors, const Column& scores,
                                             Index top);
/// The same as rows.
[[nodiscard]] std::vector<Index> bestRows(const PhotoVectors& vectors, const Column& scores,
                                          Index top);

/// From photos × examples to one value a photo. It takes the nearest example and the mean of all in
/// equal parts: a photo like any of them does well, and one like all of them better.
[[nodiscard]] Column nearnessToAll(const MatrixView& byExample);

} // namespace semblance
