#pragma once

#include <cstddef>

namespace semblance {

inline constexpr std::ptrdiff_t headWidth = 64;

/// out = softmax(queries · keysᵀ) · values. Each row has headWidth floats, and strides are in
/// floats.
struct AttentionHead {
    std::ptrdiff_t queryCount = 0;
    std::ptrdiff_t keyCount = 0;
    const float* queries = nullptr;
    std::ptrdiff_t queryStride = 0;
    const float* keys = nullptr;
    const float* values = nullptr;
    /// Of both the keys and the values.
    std::ptrdiff_t keyStride = 0;
    float* out = nullptr;
    std::ptrdiff_t outStride = 0;
};

/// Both products are in 16 bits, which takes two thirds of the time, and is right to about four
/// digits.
void attendWithOneHead(const AttentionHead& head);

} // namespace semblance
