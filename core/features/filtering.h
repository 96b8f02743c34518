#pragma once

#include "core/features/morlet_bank.h"

#include <cstddef>
#include <memory>

// The inner loops of scattering. They work in space, not through Fourier transforms: the wavelets
// are short, and each coarser scale reuses them on a halved plane.
namespace semblance {

/// Rows of floats with room after each, so that a kernel may touch a whole vector past the end.
class Plane {
public:
    Plane(std::ptrdiff_t rows, std::ptrdiff_t cols)
        : rows_(rows),
          cols_(cols),
          stride_((cols + 15) / 16 * 16),
          values_(std::make_unique_for_overwrite<Values>(rows * stride_)) {}

    [[nodiscard]] std::ptrdiff_t rows() const { return rows_; }
    [[nodiscard]] std::ptrdiff_t cols() const { return cols_; }
    [[nodiscard]] std::ptrdiff_t stride() const { return stride_; }
    [[nodiscard]] float* row(std::ptrdiff_t y) { return &values_[y * stride_]; }
    [[nodiscard]] const float* row(std::ptrdiff_t y) const { return &values_[y * stride_]; }

private:
    using Values = float[]; // NOLINT(modernize-avoid-c-arrays): a vector would zero it first

    std::ptrdiff_t rows_;
    std::ptrdiff_t cols_;
    std::ptrdiff_t stride_;
    std::unique_ptr<Values> values_;
};

/// |plane ∗ ψ| for each angle of the bank, at every bank.step-th pixel. Edges are mirrored.
[[nodiscard]] std::vector<Plane> waveletModuli(const Plane& plane, const MorletBank& bank);

/// Every second pixel, after removing the frequencies that would alias.
[[nodiscard]] Plane halved(const Plane& plane);

/// Writes the mean of each side × side block, row by row. `side` is a power of two.
void blockMeans(const Plane& plane, int side, float* means);

} // namespace semblance
