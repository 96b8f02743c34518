#pragma once

#include <cstddef>
#include <memory>

namespace semblance {

/// A picture for the kernels of scattering. Its rows are aligned, and there is room for a kernel to
/// work in whole strips and whole pairs of rows.
template <typename Pixel>
class PlaneOf {
public:
    static constexpr std::ptrdiff_t widestStrip = 16;

    PlaneOf(std::ptrdiff_t rows, std::ptrdiff_t cols)
        : rows_(rows),
          cols_(cols),
          // An odd number of lines, or a strip would crowd into a few sets of the cache.
          stride_(((cols + cacheLine - 1) / cacheLine | 1) * cacheLine),
          values_(new(alignment) Pixel[(rows + 1) / 2 * 2 * stride_]) {}

    [[nodiscard]] std::ptrdiff_t rows() const { return rows_; }
    [[nodiscard]] std::ptrdiff_t cols() const { return cols_; }
    [[nodiscard]] std::ptrdiff_t stride() const { return stride_; }
    [[nodiscard]] Pixel* row(std::ptrdiff_t y) { return values_.get() + y * stride_; }
    [[nodiscard]] const Pixel* row(std::ptrdiff_t y) const { return values_.get() + y * stride_; }

private:
    static constexpr std::ptrdiff_t cacheLine = 64 / sizeof(Pixel);
    static constexpr std::align_val_t alignment{64};

    struct Release {
        void operator()(Pixel* values) const { operator delete[](values, alignment); }
    };

    std::ptrdiff_t rows_;
    std::ptrdiff_t cols_;
    std::ptrdiff_t stride_;
    std::unique_ptr<Pixel, Release> values_;
};

using Plane = PlaneOf<float>;

/// Writes the mean of each block, row by row. `width` is a power of two.
void blockMeans(const Plane& plane, int height, int width, float* means);

} // namespace semblance
