#pragma once

#include "core/base/matrix.h"

namespace semblance {

/// A projection onto principal axes, each shrunk by a power of its variance.
struct Whitening {
    /// 1 × inputs.
    Vector mean;
    /// Inputs × outputs.
    Matrix basis;

    /// Keeps the strongest `dimensions` axes of the rows of `sample`, each divided by its
    /// eigenvalue to `power`: 0 is plain PCA and 0.5 full whitening.
    [[nodiscard]] static Whitening fit(const Matrix& sample, Index dimensions, float power);

    [[nodiscard]] Matrix operator()(const Matrix& rows) const;
};

} // namespace semblance
