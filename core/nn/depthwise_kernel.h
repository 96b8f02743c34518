#pragma once

#include <array>
#include <cstddef>
#include <limits>

namespace semblance {

inline constexpr std::ptrdiff_t largestDepthwiseSize = 7;

/// One row of a convolution of each channel by itself. A cell's channels lie side by side.
struct DepthwiseRow {
    /// Of the output.
    std::ptrdiff_t cells = 0;
    /// A multiple of 16.
    std::ptrdiff_t channels = 0;
    /// The window's side: 3 or 7.
    std::ptrdiff_t size = 3;
    /// How many cells lie between two windows: 1, or with a size of 3 also 2.
    std::ptrdiff_t stride = 1;
    /// The window's rows from the top, each with size / 2 more cells at either end.
    std::array<const float*, largestDepthwiseSize> rows{};
    /// (size × size) × channels
    const float* taps = nullptr;
    const float* bias = nullptr;
    /// No output is less than this.
    float floor = std::numeric_limits<float>::lowest();
    float* out = nullptr;
};

void convolveDepthwise(const DepthwiseRow& row);

} // namespace semblance
