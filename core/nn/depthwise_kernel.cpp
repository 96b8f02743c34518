#include "core/nn/depthwise_kernel.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/nn/depthwise_kernel.cpp"
#include <hwy/foreach_target.h>

#include "core/base/simd-inl.h"

HWY_BEFORE_NAMESPACE();
namespace semblance::HWY_NAMESPACE {

using std::ptrdiff_t;

/// Neighbouring cells share most of their inputs, which are then loaded once.
template <ptrdiff_t Size, ptrdiff_t Stride, ptrdiff_t Cells>
HWY_INLINE void convolveCells(const DepthwiseRow& row, ptrdiff_t cell, ptrdiff_t channel) {
    const Floats d;
    std::array<Lanes, Cells> sums;
    sums.fill(hn::LoadU(d, row.bias + channel));
    for (ptrdiff_t y = 0; y < Size; ++y) {
        const float* in = row.rows[y] + cell * Stride * row.channels + channel;
        const float* taps = row.taps + y * Size * row.channels + channel;
#pragma GCC unroll 56
        for (ptrdiff_t i = 0; i < Size * Cells; ++i) {
            const ptrdiff_t x = i / Cells;
            sums[i % Cells] = hn::MulAdd(hn::LoadU(d, in + (i % Cells * Stride + x) * row.channels),
                                         hn::LoadU(d, taps + x * row.channels), sums[i % Cells]);
        }
    }
#pragma GCC unroll 8
    for (ptrdiff_t i = 0; i < Cells; ++i) {
        hn::StoreU(hn::Max(sums[i], hn::Set(d, row.floor)), d,
                   row.out + (cell + i) * row.channels + channel);
    }
}

/// `row` is a copy, which the stores cannot change, so it stays in registers.
template <ptrdiff_t Size, ptrdiff_t Stride, ptrdiff_t Cells = (lanes == 16 ? 8 : 4)>
void convolveFrom(const DepthwiseRow row, ptrdiff_t cell) {
    for (; cell + Cells <= row.cells; cell += Cells) {
        for (ptrdiff_t channel = 0; channel < row.channels; channel += lanes) {
            convolveCells<Size, Stride, Cells>(row, cell, channel);
        }
    }
    if constexpr (Cells > 1) {
        convolveFrom<Size, Stride, 1>(row, cell);
    }
}

void depthwiseKernel(const DepthwiseRow& row) {
    if (row.size == largestDepthwiseSize) {
        convolveFrom<largestDepthwiseSize, 1>(row, 0);
    } else if (row.stride == 1) {
        convolveFrom<3, 1>(row, 0);
    } else {
        convolveFrom<3, 2>(row, 0);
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
