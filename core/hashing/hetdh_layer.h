#pragma once

#include "core/base/matrix.h"

namespace semblance {

// The objectives of Xia, Feng, Peng and Hadid, "Unsupervised Deep Hashing for Large-scale Visual
// Search", as gradients of means over a batch. Units are ±1, and so have the mean tanh of their
// input.

/// λ‖mean of h‖² + μ‖HᵀH / n − I‖², for balanced and for uncorrelated bits.
struct BitPenalties {
    /// λ
    float balance = 0;
    /// μ
    float decorrelation = 0;

    /// By each element of H.
    [[nodiscard]] Matrix gradient(const Matrix& h) const;
};

/// An autoencoder with tied weights, or an RBM; also the gradient of one.
struct HashLayer {
    /// Inputs × outputs.
    Matrix weights;
    Vector hiddenBias;
    Vector visibleBias;

    /// The hidden units' input, and the visible units'.
    [[nodiscard]] Matrix up(const Matrix& visible) const;
    [[nodiscard]] Matrix down(const Matrix& hidden) const;
};

[[nodiscard]] Matrix tanhOf(Matrix values);

/// Equations 4 and 5: that of ½‖x̂ − x‖² plus the penalties, where x̂ is rebuilt from `noisy`.
[[nodiscard]] HashLayer autoencoderGradient(const HashLayer& layer, const Matrix& clean,
                                            const Matrix& noisy, BitPenalties penalties);

/// Equations 8 and 9: that of the free energy of `data`, less that of the model's own `dreamed`,
/// plus the penalties on tanh(βx), a smooth sign of the hidden input x.
[[nodiscard]] HashLayer rbmGradient(const HashLayer& layer, const Matrix& data,
                                    const Matrix& dreamed, BitPenalties penalties, float beta);

} // namespace semblance
