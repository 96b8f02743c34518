#pragma once

#include "core/base/matrix.h"
#include "core/base/random.h"

#include <algorithm>
#include <limits>

namespace semblance::test {

/// Standard normal elements.
[[nodiscard]] inline Matrix randomMatrix(Index rows, Index cols, Random& random) {
    Matrix matrix(rows, cols);
    std::ranges::generate(elements(matrix), [&] { return random.normal(); });
    return matrix;
}

/// The largest difference between two elements in the same place; infinite if the shapes differ.
[[nodiscard]] inline float largestGap(const Matrix& a, const Matrix& b) {
    if (a.rows() != b.rows() || a.cols() != b.cols()) {
        return std::numeric_limits<float>::infinity();
    }
    return (a - b).cwiseAbs().maxCoeff<Eigen::PropagateNaN>();
}

} // namespace semblance::test
