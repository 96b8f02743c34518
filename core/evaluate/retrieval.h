#pragma once

#include "core/base/job.h"
#include "core/evaluate/ground_truth.h"
#include "core/search/ranking.h"

namespace semblance {

struct RetrievalScores {
    /// Equation 56.
    double meanAveragePrecision = 0;
    double precisionAt10 = 0;
    /// The photos that had another of their category to find.
    Index queries = 0;
    /// The results that geometry marked, and those of them that were in another category.
    Index marked = 0;
    Index markedAcross = 0;
};

/// The complete ranking for the query at a position. It is called on several threads.
using Ranker = std::function<std::vector<Match>(Index)>;

/// Leaves each query out of its own ranking. Throws Error if none has another of its category.
[[nodiscard]] RetrievalScores scoreRetrieval(std::span<const PhotoKey> queries,
                                             const Ranker& ranker, const GroundTruth& truth,
                                             Job& job);

/// With every photo as a query for rank().
[[nodiscard]] RetrievalScores scoreRetrieval(const PhotoVectors& vectors, Mode mode,
                                             const GroundTruth& truth, Job& job);

} // namespace semblance
