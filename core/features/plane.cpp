#include "core/features/plane.h"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/features/plane.cpp"
#include <hwy/foreach_target.h>

#include "core/base/simd-inl.h"

HWY_BEFORE_NAMESPACE();
namespace semblance::HWY_NAMESPACE {

using std::ptrdiff_t;

void blockMeansKernel(const Plane& plane, int height, int width, float* means) {
    const ptrdiff_t cols = plane.cols();
    const ptrdiff_t stride = plane.stride();
    const float scale = 1.0F / static_cast<float>(height * width);
    Plane strips(1, plane.rows() / height * cols);
    float* sums = strips.row(0);
    for (ptrdiff_t y = 0; y < plane.rows() / height; ++y) {
        const float* top = plane.row(y * height);
        forEachVector(cols, [&](auto d, std::size_t x) HWY_ATTR {
            auto sum = hn::LoadU(d, top + x);
            for (ptrdiff_t dy = 1; dy < height; ++dy) {
                sum += hn::LoadU(d, top + dy * stride + x);
            }
            hn::StoreU(sum * hn::Set(d, scale), d, sums + y * cols + x);
        });
    }
    ptrdiff_t count = plane.rows() / height * cols;
    for (int summed = 1; summed < width; summed *= 2) {
        count /= 2;
        forEachVector(count, [&](auto d, std::size_t i) HWY_ATTR {
            hn::Vec<decltype(d)> left;
            hn::Vec<decltype(d)> right;
            hn::LoadInterleaved2(d, sums + 2 * i, left, right);
            hn::StoreU(left + right, d, sums + i);
        });
    }
    std::copy_n(sums, count, means);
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
