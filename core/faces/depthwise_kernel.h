#pragma once

#include <array>
#include <cstddef>

namespace semblance {

/// One row of a 3 × 3 convolution of each channel by itself. A cell's channels lie side by side.
struct DepthwiseRow {
    std::ptrdiff_t cells = 0;
    /// A multiple of 16.
    std::ptrdiff_t channels = 0;
    /// From the one above to the one below, each with one more cell at either end.
    std::array<const float*, 3> rows{};
    /// 9 × channels
    const float* taps = nullptr;
    const float* bias = nullptr;
    /// No output is less than this.
    float floor = 0;
    float* out = nullptr;
};

void convolveDepthwise(const DepthwiseRow& row);

} // namespace semblance
