#include "core/base/panel_product.h"

#include <array>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/base/panel_product.cpp"
#include <hwy/foreach_target.h>

#include "core/base/simd-inl.h"

HWY_BEFORE_NAMESPACE();
namespace semblance::HWY_NAMESPACE {

using std::ptrdiff_t;

/// A tile's sums fill most of the vector registers.
constexpr ptrdiff_t tileRows = 6;

template <ptrdiff_t Rows, ptrdiff_t Vectors>
HWY_INLINE void multiplyTile(const PanelProduct& p, ptrdiff_t row, ptrdiff_t column) {
    const Floats d;
    std::array<Lanes, Rows * Vectors> sums;
#pragma GCC unroll 24
    for (ptrdiff_t i = 0; i < Rows * Vectors; ++i) {
        sums[i] = p.start != nullptr ? hn::LoadU(d, p.start + (row + i / Vectors) * p.startStride +
                                                        column + i % Vectors * lanes)
                                     : hn::Zero(d);
    }
    const float* left = p.left + row * p.leftRowStride;
    const float* panel = p.panel + column;
    for (ptrdiff_t k = 0; k < p.depth; ++k) {
#pragma GCC unroll 24
        for (ptrdiff_t i = 0; i < Rows * Vectors; ++i) {
            sums[i] =
                hn::MulAdd(hn::Set(d, left[k * p.leftColumnStride + i / Vectors * p.leftRowStride]),
                           hn::LoadU(d, panel + k * p.panelStride + i % Vectors * lanes), sums[i]);
        }
    }
    float* out = p.out + row * p.outStride + column;
#pragma GCC unroll 24
    for (ptrdiff_t i = 0; i < Rows * Vectors; ++i) {
        hn::StoreU(sums[i], d, out + i / Vectors * p.outStride + i % Vectors * lanes);
    }
}

/// Tiles of `Rows` rows from `row` on, and then lower ones for the rows that remain.
template <ptrdiff_t Rows, ptrdiff_t Vectors>
void multiplyRows(const PanelProduct p, ptrdiff_t row) {
    for (; row + Rows <= p.rows; row += Rows) {
        for (ptrdiff_t column = 0; column < p.width; column += Vectors * lanes) {
            multiplyTile<Rows, Vectors>(p, row, column);
        }
    }
    if constexpr (Rows > 1) {
        multiplyRows<Rows == tileRows ? 4 : 1, Vectors>(p, row);
    }
}

void panelKernel(const PanelProduct& product) {
    if (lanes == 16 && product.width == panelWidth) {
        multiplyRows<tileRows, 4>(product, 0);
    } else if (lanes == 16 && product.width == lanes) {
        multiplyRows<tileRows, 1>(product, 0);
    } else {
        multiplyRows<tileRows, 2>(product, 0);
    }
}

bool isWide() {
    return lanes == 16;
}

} // namespace semblance::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace semblance {

HWY_EXPORT(panelKernel);
HWY_EXPORT(isWide);

void multiplyPanel(const PanelProduct& product) {
    HWY_DYNAMIC_DISPATCH(panelKernel)(product);
}

bool hasWideVectors() {
    return HWY_DYNAMIC_DISPATCH(isWide)();
}

} // namespace semblance
#endif
