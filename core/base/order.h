#pragma once

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <span>
#include <vector>

namespace semblance {

/// The first `count` of the positions [0, size) when they are sorted by `before`.
template <typename Before>
[[nodiscard]] std::vector<std::ptrdiff_t> firstInOrder(std::ptrdiff_t size, std::ptrdiff_t count,
                                                       const Before& before) {
    std::vector<std::ptrdiff_t> order(size);
    std::iota(order.begin(), order.end(), 0);
    if (count < size) {
        std::nth_element(order.begin(), order.begin() + count, order.end(), before);
        order.resize(count);
    }
    std::sort(order.begin(), order.end(), before);
    return order;
}

/// The positions of the `count` largest values, largest first. Equal values keep their order.
[[nodiscard]] inline std::vector<std::ptrdiff_t> largestFirst(std::span<const float> values,
                                                              std::ptrdiff_t count) {
    return firstInOrder(std::ssize(values), count, [&](std::ptrdiff_t a, std::ptrdiff_t b) {
        return values[a] != values[b] ? values[a] > values[b] : a < b;
    });
}

} // namespace semblance
