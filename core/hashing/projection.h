#pragma once

#include "core/base/bytes.h"
#include "core/base/job.h"
#include "core/base/matrix.h"
#include "core/base/random.h"

namespace semblance {

/// x ↦ (x − mean) · axesᵀ
struct Projection {
    Vector mean;
    /// Outputs × inputs.
    Matrix axes;

    /// Onto the `count` strongest principal axes of the rows, or as many as they span. Throws Error
    /// if the rows are all the same.
    [[nodiscard]] static Projection principal(const Matrix& rows, Index count, Random& random,
                                              Job& job);
    /// Throws DamagedLibrary.
    [[nodiscard]] static Projection fromBlob(ByteView blob);
    [[nodiscard]] Bytes toBlob() const;

    [[nodiscard]] Matrix operator()(const MatrixView& rows) const;
};

[[nodiscard]] Matrix normalMatrix(Index rows, Index cols, Random& random);

} // namespace semblance
