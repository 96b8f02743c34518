#pragma once

#include "core/search/photo_vectors.h"

// The modes `same`, `kind` and all between them, on profiles. docs/ranking.md gives the reasons.
namespace semblance {

/// The photos nearest to a query that are ranked with their own NeighbourGraph.
inline constexpr Index shortlistSize = 1024;

/// For every photo, from 0 to 1: 1 for the same profile, and about 0.25 for an unrelated one.
[[nodiscard]] Column profileSimilarities(const PhotoVectors& vectors, const Vector& profile);

/// A score for every photo. Each place gets the similarity that would stand there in a ranking by
/// similarity alone, so that scores mean the same for every `kindShare`. `liked` and `unliked` hold
/// a profile in each row, and `liked` at least one.
[[nodiscard]] Column likenessScores(const PhotoVectors& vectors, const Matrix& liked,
                                    const Matrix& unliked, float kindShare);

} // namespace semblance
