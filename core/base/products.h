#pragma once

#include "core/base/matrix.h"

// Matrix products, spread over the cores by oneTBB so that they nest in parallel loops. They run in
// OpenBLAS, unless panel_product.h is the quicker.
namespace semblance {

/// a · b
[[nodiscard]] Matrix product(const MatrixView& a, const MatrixView& b);
/// a · bᵀ: the dot product of each row of a with each row of b.
[[nodiscard]] Matrix rowProducts(const MatrixView& a, const MatrixView& b);
/// aᵀ · b: the dot product of each column of a with each column of b.
[[nodiscard]] Matrix columnProducts(const MatrixView& a, const MatrixView& b);

/// sum + aᵀ · b, which saves two passes over the result.
[[nodiscard]] Matrix plusColumnProducts(Matrix sum, const MatrixView& a, const MatrixView& b);

} // namespace semblance
