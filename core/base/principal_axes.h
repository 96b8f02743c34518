#pragma once

#include "core/base/job.h"
#include "core/base/matrix.h"
#include "core/base/random.h"

namespace semblance {

struct PrincipalAxes {
    /// Axes × dimensions, orthonormal, the strongest first.
    Matrix axes;
    /// The mean square of the rows along each axis.
    Column variances;
};

/// The `count` strongest axes of centred rows, or as many as they span, by randomised subspace
/// iteration. Unlike Whitening::fit it never forms the covariance, so rows may be very long.
[[nodiscard]] PrincipalAxes principalAxes(const Matrix& rows, Index count, Random& random,
                                          Job& job);

} // namespace semblance
