#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <numbers>
#include <numeric>
#include <utility>
#include <vector>

namespace semblance {

/// SplitMix64 with its own distributions: the standard ones differ between libraries, which would
/// change what a seed means.
class Random {
public:
    /// Different `stream`s of one seed are independent.
    explicit Random(std::uint64_t seed, std::uint64_t stream = 0) : state_(seed) {
        state_ = next() ^ stream;
        state_ = next();
    }

    std::uint64_t next() {
        std::uint64_t z = state_ += 0x9e3779b97f4a7c15U;
        z = (z ^ (z >> 30U)) * 0xbf58476d1ce4e5b9U;
        z = (z ^ (z >> 27U)) * 0x94d049bb133111ebU;
        return z ^ (z >> 31U);
    }

    /// In [0, 1).
    float uniform() { return static_cast<float>(next() >> 40U) * 0x1p-24F; }
    float uniform(float low, float high) { return low + (high - low) * uniform(); }

    float normal() {
        const float radius = std::sqrt(-2 * std::log(1 - uniform()));
        return radius * std::cos(2 * std::numbers::pi_v<float> * uniform());
    }

    /// In [0, bound).
    template <typename Integer>
    Integer below(Integer bound) {
        return static_cast<Integer>(next() % static_cast<std::uint64_t>(bound));
    }

    /// `count` different numbers from [0, bound) in random order, or all of them if there are
    /// fewer.
    std::vector<std::ptrdiff_t> distinct(std::ptrdiff_t count, std::ptrdiff_t bound) {
        std::vector<std::ptrdiff_t> order(bound);
        std::iota(order.begin(), order.end(), 0);
        count = std::min(count, bound);
        for (std::ptrdiff_t i = 0; i < count; ++i) {
            std::swap(order[i], order[i + below(bound - i)]);
        }
        order.resize(count);
        return order;
    }

private:
    std::uint64_t state_;
};

} // namespace semblance
