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
};

/// Makes every photo a query and leaves it out of its own ranking. Throws Error if no two photos
/// share a category.
[[nodiscard]] RetrievalScores scoreRetrieval(const PhotoVectors& vectors, Mode mode,
                                             const GroundTruth& truth, Job& job);

} // namespace semblance
