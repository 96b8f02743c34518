#pragma once

#include "core/base/job.h"
#include "core/base/matrix.h"
#include "core/base/random.h"

#include <vector>

namespace semblance {

inline constexpr int kMeansRounds = 12;

/// Lloyd's algorithm on the rows of `points`, from randomly chosen ones. Returns clusters ×
/// dimensions, with no more clusters than points. Advances the job by kMeansRounds.
[[nodiscard]] Matrix kMeans(const Matrix& points, Index clusters, Random& random, Job& job);

/// For each row of `points`, the nearest row of `centres`.
[[nodiscard]] std::vector<std::int32_t> nearestCentres(const Matrix& points, const Matrix& centres);

} // namespace semblance
