#include "core/faces/depthwise_kernel.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/faces/depthwise_kernel.cpp"
#include <hwy/foreach_target.h>

#include "core/base/simd-inl.h"

HWY_BEFORE_NAMESPACE();
namespace semblance::HWY_NAMESPACE {

void depthwiseKernel(const DepthwiseRow& given) {
    // A copy cannot be changed by the stores, so it stays in registers.
    const DepthwiseRow row = given;
    const Floats d;
    for (std::ptrdiff_t channel = 0; channel < row.channels; channel += lanes) {
        std::array<Lanes, 9> taps;
        for (int tap = 0; tap < 9; ++tap) {
            taps[tap] = hn::LoadU(d, row.taps + tap * row.channels + channel);
        }
        const Lanes bias = hn::LoadU(d, row.bias + channel);
        for (std::ptrdiff_t at = channel; at < row.cells * row.channels; at += row.channels) {
            Lanes sum = bias;
#pragma GCC unroll 9
            for (int tap = 0; tap < 9; ++tap) {
                sum = hn::MulAdd(hn::LoadU(d, row.rows[tap / 3] + at + tap % 3 * row.channels),
                                 taps[tap], sum);
            }
            hn::StoreU(hn::Max(sum, hn::Set(d, row.floor)), d, row.out + at);
        }
    }
}

} // namespace semblance::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace semblance {

HWY_EXPORT(depthwiseKernel);

void convolveDepthwise(const DepthwiseRow& row) {
    HWY_DYNAMIC_DISPATCH(depthwiseKernel)(row);
}

} // namespace semblance
#endif
