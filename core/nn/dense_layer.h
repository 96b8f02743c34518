#pragma once

#include "core/base/matrix.h"

namespace semblance {

/// x ↦ x · Wᵀ + b, with the weights laid out once for many products.
class DenseLayer {
public:
    /// `weights` is outputs × inputs.
    DenseLayer(const Matrix& weights, const Vector& bias);

    [[nodiscard]] Matrix operator()(const MatrixView& rows) const;

private:
    Index outputs_;
    /// A row for each panel: its biases, and then its weights for each input.
    Matrix panels_;
};

} // namespace semblance
