#pragma once

#include "core/base/matrix.h"

// Small operations that go row by row. Eigen's own rowwise() and colwise() are several times slower
// on row-major matrices.
namespace semblance {

[[nodiscard]] Vector columnSums(const MatrixView& rows);

[[nodiscard]] Vector meanRow(const MatrixView& rows);

/// Each row less `centre`.
[[nodiscard]] Matrix centredOn(const MatrixView& rows, const Vector& centre);

/// A row of zeros stays one.
[[nodiscard]] Matrix withUnitRows(Matrix rows);

/// Each column less its mean and at unit length, so that their dot products are correlations.
[[nodiscard]] Matrix standardisedColumns(const MatrixView& values);

} // namespace semblance
