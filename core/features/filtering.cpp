#include "core/features/filtering.h"

#include <algorithm>
#include <array>
#include <cstdlib>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/features/filtering.cpp"
#include <hwy/foreach_target.h>

#include "core/base/simd-inl.h"

HWY_BEFORE_NAMESPACE();
namespace semblance::HWY_NAMESPACE {

using std::ptrdiff_t;
using Lanes = hn::Vec<Floats>;
constexpr auto lanes = static_cast<ptrdiff_t>(hn::MaxLanes(Floats()));

HWY_INLINE ptrdiff_t mirrored(ptrdiff_t i, ptrdiff_t length) {
    while (i < 0 || i >= length) {
        i = i < 0 ? -i : 2 * (length - 1) - i;
    }
    return i;
}

/// A plane with mirrored margins. With a step of 2 each row holds its even columns and then its
/// odd ones, so that the pixels under one tap are neighbours in memory.
class Margined {
public:
    Margined(const Plane& plane, int radius, int step)
        : margin_((radius + 1) / 2 * ptrdiff_t{2}),
          step_(step),
          phaseLength_((plane.cols() + 2 * margin_) / step + lanes),
          values_(plane.rows() + 2 * margin_, step * phaseLength_) {
        for (ptrdiff_t y = 0; y < plane.rows(); ++y) {
            spread(plane.row(y), plane.cols(), values_.row(y + margin_));
        }
        for (ptrdiff_t y = 1; y <= margin_; ++y) {
            for (const ptrdiff_t outside : {-y, plane.rows() - 1 + y}) {
                std::copy_n(values_.row(mirrored(outside, plane.rows()) + margin_), values_.cols(),
                            values_.row(outside + margin_));
            }
        }
    }

    [[nodiscard]] const float* row(ptrdiff_t y) const { return values_.row(y + margin_); }
    [[nodiscard]] ptrdiff_t stride() const { return values_.stride(); }
    [[nodiscard]] ptrdiff_t rowLength() const { return values_.cols(); }
    /// Where column x is in a row.
    [[nodiscard]] ptrdiff_t column(ptrdiff_t x) const {
        x += margin_;
        return step_ == 1 ? x : (x & 1) * phaseLength_ + (x >> 1);
    }

private:
    void spread(const float* from, ptrdiff_t cols, float* to) const {
        for (ptrdiff_t phase = 1; phase <= step_; ++phase) {
            hn::StoreU(hn::Zero(Floats()), Floats(), to + phase * phaseLength_ - lanes);
        }
        if (step_ == 1) {
            std::copy_n(from, cols, to + column(0));
        } else {
            float* evens = to + column(0);
            float* odds = to + column(1);
            forEachVector(cols / 2, [&](auto d, std::size_t i) HWY_ATTR {
                hn::Vec<decltype(d)> even;
                hn::Vec<decltype(d)> odd;
                hn::LoadInterleaved2(d, from + 2 * i, even, odd);
                hn::StoreU(even, d, evens + i);
                hn::StoreU(odd, d, odds + i);
            });
        }
        for (ptrdiff_t x = 1; x <= margin_; ++x) {
            to[column(-x)] = from[mirrored(-x, cols)];
            to[column(cols - 1 + x)] = from[mirrored(cols - 1 + x, cols)];
        }
    }

    ptrdiff_t margin_;
    ptrdiff_t step_;
    ptrdiff_t phaseLength_;
    Plane values_;
};

/// The four pixels of a tap, as offsets from the start of the centre's row.
struct Corners {
    ptrdiff_t belowRight;
    ptrdiff_t belowLeft;
    ptrdiff_t aboveRight;
    ptrdiff_t aboveLeft;
};

/// A whole vector, so that a multiplication can read it from memory and needs no register for it.
struct alignas(sizeof(Lanes)) Weight {
    Lanes repeated;
};

/// a + b and a − b, in a form that needs no third register.
HWY_INLINE std::array<Lanes, 2> butterfly(Lanes a, Lanes b) {
    const Lanes sum = a + b;
    return {sum, sum - (b + b)};
}

/// The responses at one vector of pixels, in the order of MorletBank's weights.
template <ptrdiff_t Pairs>
struct Responses {
    std::array<Lanes, 4 * Pairs> sums;

    HWY_INLINE void add(ptrdiff_t slot, const Weight* weights, Lanes pixels) {
        sums[slot] = hn::MulAdd(weights[slot].repeated, pixels, sums[slot]);
    }

    HWY_INLINE void addEvenEven(const Weight* weights, Lanes pixels) {
        add(2, weights, pixels);
        for (ptrdiff_t pair = 0; pair < Pairs; ++pair) {
            add(4 * pair, weights, pixels);
        }
    }

    HWY_INLINE void addOddEven(const Weight* weights, Lanes pixels) {
        add(1, weights, pixels);
        for (ptrdiff_t pair = 1; pair < Pairs; ++pair) {
            add(4 * pair + 2, weights, pixels);
        }
    }

    HWY_INLINE void addEvenOdd(const Weight* weights, Lanes pixels) {
        for (ptrdiff_t pair = 0; pair < Pairs; ++pair) {
            add(4 * pair + 3, weights, pixels);
        }
    }

    HWY_INLINE void addOddOdd(const Weight* weights, Lanes pixels) {
        for (ptrdiff_t pair = 1; pair < Pairs; ++pair) {
            add(4 * pair + 1, weights, pixels);
        }
    }
};

template <ptrdiff_t Pairs>
HWY_INLINE Responses<Pairs> respond(const float* centre, int radius, const Weight* weights,
                                    const std::vector<Corners>& corners) {
    const Floats d;
    Responses<Pairs> responses;
    for (Lanes& sum : responses.sums) {
        sum = hn::Zero(d);
    }
    const auto at = [&](ptrdiff_t offset) HWY_ATTR { return hn::LoadU(d, centre + offset); };
    auto tap = corners.begin();
    for (int dx = 0; dx <= radius; ++dx, ++tap, weights += 4 * Pairs) {
        const Lanes right = at(tap->belowRight);
        const Lanes left = at(tap->belowLeft);
        responses.addEvenEven(weights, right + left);
        responses.addOddEven(weights, right - left);
    }
    for (int dy = 1; dy <= radius; ++dy, ++tap, weights += 4 * Pairs) {
        const Lanes below = at(tap->belowRight);
        const Lanes above = at(tap->aboveRight);
        responses.addEvenEven(weights, below + above);
        responses.addEvenOdd(weights, below - above);
    }
    for (; tap != corners.end(); ++tap, weights += 4 * Pairs) {
        const auto [fallingSum, fallingDifference] =
            butterfly(at(tap->belowRight), at(tap->aboveLeft));
        const auto [risingSum, risingDifference] =
            butterfly(at(tap->belowLeft), at(tap->aboveRight));
        const auto [evenEven, oddOdd] = butterfly(fallingSum, risingSum);
        responses.addEvenEven(weights, evenEven);
        responses.addOddOdd(weights, oddOdd);
        const auto [evenOdd, oddEven] = butterfly(fallingDifference, risingDifference);
        responses.addEvenOdd(weights, evenOdd);
        responses.addOddEven(weights, oddEven);
    }
    return responses;
}

HWY_INLINE void storeModulus(Lanes real, Lanes imaginary, float* to) {
    hn::StoreU(hn::Sqrt(hn::MulAdd(real, real, imaginary * imaginary)), Floats(), to);
}

/// The number of angles is a template argument so that all their sums stay in registers.
template <ptrdiff_t Pairs>
void filterAllAngles(const Margined& input, const MorletBank& bank, std::vector<Plane>& moduli) {
    if constexpr (2 * Pairs < MorletBank::mostAngles) {
        if (bank.angles > 2 * Pairs) {
            filterAllAngles<Pairs + 1>(input, bank, moduli);
            return;
        }
    }
    std::vector<Weight> weights(bank.weights.size());
    for (std::size_t i = 0; i < weights.size(); ++i) {
        weights[i].repeated = hn::Set(Floats(), bank.weights[i]);
    }
    std::vector<Corners> corners;
    for (const auto [dx, dy] : bank.taps) {
        const ptrdiff_t down = dy * input.stride();
        corners.push_back({input.column(dx) + down, input.column(-dx) + down,
                           input.column(dx) - down, input.column(-dx) - down});
    }
    for (ptrdiff_t y = 0; y < moduli[0].rows(); ++y) {
        for (ptrdiff_t x = 0; x < moduli[0].cols(); x += lanes) {
            const auto sums =
                respond<Pairs>(input.row(y * bank.step) + x, bank.radius, weights.data(), corners)
                    .sums;
            storeModulus(sums[0], sums[1], moduli[0].row(y) + x);
            storeModulus(sums[2], sums[3], moduli[Pairs].row(y) + x);
            for (ptrdiff_t pair = 1; pair < Pairs; ++pair) {
                const Lanes* part = &sums[4 * pair];
                storeModulus(part[0] + part[1], part[3] + part[2], moduli[pair].row(y) + x);
                storeModulus(part[0] - part[1], part[3] - part[2],
                             moduli[2 * Pairs - pair].row(y) + x);
            }
        }
    }
}

void waveletKernel(const Plane& plane, const MorletBank& bank, std::vector<Plane>& moduli) {
    filterAllAngles<1>(Margined(plane, bank.radius, bank.step), bank, moduli);
}

/// The 11-tap Lagrange half-band filter; `at(n)` loads the pixels n away.
template <typename Tag, typename Load>
HWY_INLINE auto halfBand(Tag d, const Load& at) {
    auto sum = hn::Set(d, 0.5F) * at(0);
    sum = hn::MulAdd(hn::Set(d, 150.0F / 512), at(-1) + at(1), sum);
    sum = hn::MulAdd(hn::Set(d, -25.0F / 512), at(-3) + at(3), sum);
    return hn::MulAdd(hn::Set(d, 3.0F / 512), at(-5) + at(5), sum);
}

void halveKernel(const Plane& plane, Plane& half) {
    const Margined input(plane, 5, 2);
    std::vector<float> smooth(input.rowLength());
    const float* even = smooth.data() + input.column(0);
    const float* odd = smooth.data() + input.column(1);
    for (ptrdiff_t y = 0; y < half.rows(); ++y) {
        const float* centre = input.row(2 * y);
        const ptrdiff_t stride = input.stride();
        forEachVector(smooth.size(), [&](auto d, std::size_t i) HWY_ATTR {
            const auto at = [&](int dy) HWY_ATTR { return hn::LoadU(d, centre + i + dy * stride); };
            hn::StoreU(halfBand(d, at), d, &smooth[i]);
        });
        for (ptrdiff_t x = 0; x < half.cols(); x += lanes) {
            const auto at = [&](int dx) HWY_ATTR {
                return hn::LoadU(Floats(), dx == 0 ? even + x : odd + x + (dx - 1) / 2);
            };
            hn::StoreU(halfBand(Floats(), at), Floats(), half.row(y) + x);
        }
    }
}

void blockMeansKernel(const Plane& plane, int side, float* means) {
    const ptrdiff_t cols = plane.cols();
    const ptrdiff_t stride = plane.stride();
    const float scale = 1.0F / static_cast<float>(side * side);
    Plane strips(1, plane.rows() / side * cols);
    float* sums = strips.row(0);
    for (ptrdiff_t y = 0; y < plane.rows() / side; ++y) {
        const float* top = plane.row(y * side);
        forEachVector(cols, [&](auto d, std::size_t x) HWY_ATTR {
            auto sum = hn::LoadU(d, top + x);
            for (ptrdiff_t dy = 1; dy < side; ++dy) {
                sum += hn::LoadU(d, top + dy * stride + x);
            }
            hn::StoreU(sum * hn::Set(d, scale), d, sums + y * cols + x);
        });
    }
    ptrdiff_t count = plane.rows() / side * cols;
    for (int width = 1; width < side; width *= 2) {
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

HWY_EXPORT(waveletKernel);
HWY_EXPORT(halveKernel);
HWY_EXPORT(blockMeansKernel);

std::vector<Plane> waveletModuli(const Plane& plane, const MorletBank& bank) {
    std::vector<Plane> moduli;
    moduli.reserve(bank.angles);
    for (int angle = 0; angle < bank.angles; ++angle) {
        moduli.emplace_back(plane.rows() / bank.step, plane.cols() / bank.step);
    }
    HWY_DYNAMIC_DISPATCH(waveletKernel)(plane, bank, moduli);
    return moduli;
}

Plane halved(const Plane& plane) {
    Plane half(plane.rows() / 2, plane.cols() / 2);
    HWY_DYNAMIC_DISPATCH(halveKernel)(plane, half);
    return half;
}

void blockMeans(const Plane& plane, int side, float* means) {
    HWY_DYNAMIC_DISPATCH(blockMeansKernel)(plane, side, means);
}

} // namespace semblance
#endif
