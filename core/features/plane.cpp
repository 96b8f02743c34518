#include "core/features/plane.h"

#include <algorithm>
#include <utility>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/features/plane.cpp"
#include <hwy/foreach_target.h>

#include "core/base/simd-inl.h"

HWY_BEFORE_NAMESPACE();
namespace semblance::HWY_NAMESPACE {

using std::ptrdiff_t;

/// to[i] = scale · (from[2i] + from[2i + 1]), in place too.
HWY_INLINE void sumPairs(const float* from, ptrdiff_t pairs, float scale, float* to) {
    forEachVector(pairs, [&](auto d, std::size_t i) HWY_ATTR {
        hn::Vec<decltype(d)> left;
        hn::Vec<decltype(d)> right;
        hn::LoadInterleaved2(d, from + 2 * i, left, right);
        hn::StoreU(hn::Set(d, scale) * (left + right), d, to + i);
    });
}

void blockMeansKernel(const Plane& plane, int height, int width, float* means) {
    const Floats d;
    const ptrdiff_t cols = plane.cols();
    const ptrdiff_t stride = plane.stride();
    const float scale = 1.0F / static_cast<float>(height * width);
    Plane scratch(1, cols);
    float* sums = scratch.row(0);
    for (ptrdiff_t y = 0; y < plane.rows() / height; ++y, means += cols / width) {
        const float* row = plane.row(y * height);
        if (height > 1) {
            for (ptrdiff_t x = 0; x < cols; x += lanes) {
                Lanes sum = hn::Load(d, row + x);
                for (ptrdiff_t dy = 1; dy < height; ++dy) {
                    sum += hn::Load(d, row + dy * stride + x);
                }
                hn::Store(sum, d, sums + x);
            }
            row = sums;
        }
        for (ptrdiff_t pairs = cols / 2; pairs > cols / width; pairs /= 2) {
            sumPairs(std::exchange(row, sums), pairs, 1, sums);
        }
        if (width > 1) {
            sumPairs(row, cols / width, scale, means);
        } else {
            std::transform(row, row + cols, means, [scale](float sum) { return scale * sum; });
        }
    }
}

} // namespace semblance::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace semblance {

HWY_EXPORT(blockMeansKernel);

void blockMeans(const Plane& plane, int height, int width, float* means) {
    HWY_DYNAMIC_DISPATCH(blockMeansKernel)(plane, height, width, means);
}

} // namespace semblance
#endif
