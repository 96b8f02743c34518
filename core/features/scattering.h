#pragma once

#include "core/base/matrix.h"
#include "core/features/morlet_bank.h"
#include "core/features/options.h"
#include "core/features/plane.h"

namespace semblance {

/// The scattering transform to second order, averaged over blocks:
///
///     S₁ = mean |x ∗ ψ(j₁, θ₁)|        S₂ = mean ||x ∗ ψ(j₁, θ₁)| ∗ ψ(j₂, θ₂)|,  j₂ > j₁
class Scattering {
public:
    explicit Scattering(const DescriptorOptions& options);

    [[nodiscard]] Index coefficientCount() const;

    /// Coefficients × blocks, for an image whose sides are multiples of the block. For each j₁ and
    /// θ₁ in turn comes S₁, then its S₂ by j₂ and θ₂.
    [[nodiscard]] Matrix operator()(const Matrix& image) const;

private:
    /// Calls `visit(modulus, scale)` for every wavelet coarser than `scale`, that of `signal`.
    /// Moduli of the `last` order come with each block's rows already averaged.
    template <typename Visit>
    void forEachCoarser(const Plane& signal, int scale, bool last, const Visit& visit) const;

    DescriptorOptions options_;
    MorletBank finest_;
    MorletBank coarser_;
};

/// Blocks × 1 for one plane: the mean of each block, row by row.
[[nodiscard]] Column meansByBlock(const Matrix& image, int block);

} // namespace semblance
