#pragma once

#include "core/search/photo_vectors.h"

// The modes `same`, `kind` and all between them, on profiles. docs/reference/ranking.md gives the
// reasons.
namespace semblance {

/// Up to this many photos, one graph holds them all and serves every query. In a larger collection
/// each query gets a graph of its own shortlist, so that nothing grows with the square of the size.
inline constexpr Index largestWholeGraph = 6000;
inline constexpr Index shortlistSize = 1024;

/// Does the work that the first profileScores() on these vectors would otherwise have to.
void prepareProfileRanking(const PhotoVectors& vectors);

/// For every photo, from 0 to 1: 1 for the same profile, and about 0.25 for an unrelated one.
[[nodiscard]] Column profileSimilarities(const PhotoVectors& vectors, const Vector& profile);

/// The score from which a result is likely to be of the query's kind, given the best of the others.
[[nodiscard]] float leastLikelyScore(float bestScore);

/// The pictures of a query, a row for each.
struct QueryProfiles {
    /// At least one.
    Matrix liked;
    Matrix unliked;
    /// The liked ones' first layer. If it is given, the photos that share its topics gain in
    /// `kind`.
    Matrix likedTopics;
};

/// A score for every photo. Each place gets the similarity that would stand there in a ranking by
/// similarity alone, so that scores mean the same for every `kindShare`. No shortlist has the
/// `excluded` rows.
[[nodiscard]] Column profileScores(const PhotoVectors& vectors, const QueryProfiles& query,
                                   float kindShare, std::span<const Index> excluded = {},
                                   Index wholeGraphUpTo = largestWholeGraph);

} // namespace semblance
