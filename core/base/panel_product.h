#pragma once

#include <cstddef>

namespace semblance {

// The inner loop of a matrix product, for the shapes of training and of the network. Debian 12's
// OpenBLAS leaves AVX-512 unused on processors newer than itself, and rearranges both factors at
// every call.

inline constexpr std::ptrdiff_t panelWidth = 64;

/// out = start + left · panel. Strides are in floats.
struct PanelProduct {
    std::ptrdiff_t rows = 0;
    std::ptrdiff_t depth = 0;
    /// Of `panel` and `out`: panelWidth, or a half or a quarter of it.
    std::ptrdiff_t width = panelWidth;
    const float* left = nullptr;
    std::ptrdiff_t leftRowStride = 0;
    std::ptrdiff_t leftColumnStride = 1;
    const float* panel = nullptr;
    std::ptrdiff_t panelStride = panelWidth;
    float* out = nullptr;
    std::ptrdiff_t outStride = 0;
    /// Null for zeros. It may be `out`.
    const float* start = nullptr;
    /// 0 makes one row serve for all.
    std::ptrdiff_t startStride = 0;
};

void multiplyPanel(const PanelProduct& product);

/// Whether the processor has vectors of 512 bits.
[[nodiscard]] bool hasWideVectors();

} // namespace semblance
