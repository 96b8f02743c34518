#include "core/nn/byte_kernels.h"

#include <array>
#include <atomic>
#include <cmath>
#include <cstring>
#include <limits>
#include <numbers>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/nn/byte_kernels.cpp"
#include <hwy/foreach_target.h>

#include "core/base/simd-inl.h"

HWY_BEFORE_NAMESPACE();
namespace semblance::HWY_NAMESPACE {

using std::ptrdiff_t;
/// Each lane holds a sum, or four bytes.
using Quads = hn::RebindToSigned<Floats>;
using QuadLanes = hn::Vec<Quads>;

void standardiseKernel(std::span<const float> in, const float* gain, float* out) {
    constexpr float epsilon = 1e-6F;
    const auto count = static_cast<float>(in.size());
    const float mean = sumOverVectors(in.size(), [&](auto d, std::size_t i)
                                                     HWY_ATTR { return hn::LoadU(d, &in[i]); }) /
                       count;
    const float squares = sumOverVectors(in.size(), [&](auto d, std::size_t i) HWY_ATTR {
        const auto x = hn::LoadU(d, &in[i]) - hn::Set(d, mean);
        return x * x;
    });
    const float scale = 1 / std::sqrt(squares / count + epsilon);
    forEachVector(in.size(), [=](auto d, std::size_t i) HWY_ATTR {
        hn::StoreU((hn::LoadU(d, &in[i]) - hn::Set(d, mean)) * hn::Set(d, scale) *
                       hn::LoadU(d, gain + i),
                   d, out + i);
    });
}

void activateKernel(std::span<const float> in, Gelu gelu, float* out) {
    // Past this the sigmoid is 0 or 1, and the quintic would turn back.
    constexpr float saturated = 7;
    constexpr float toPower = -std::numbers::log2e_v<float>;
    forEachVector(in.size(), [=](auto d, std::size_t i) HWY_ATTR {
        const auto x = hn::LoadU(d, &in[i]);
        const auto t = hn::Clamp(x, hn::Set(d, -saturated), hn::Set(d, saturated));
        const auto square = t * t;
        const auto slope = hn::MulAdd(hn::MulAdd(hn::Set(d, toPower * gelu.quintic), square,
                                                 hn::Set(d, toPower * gelu.cubic)),
                                      square, hn::Set(d, toPower * gelu.linear));
        hn::StoreU(x / (hn::Set(d, 1) + powerOfTwo(d, t * slope)), d, out + i);
    });
}

/// Returns the least and the greatest of the rotated values.
std::pair<float, float> rotateKernel(std::span<const float> row, float* out) {
    constexpr ptrdiff_t apart = rotationBlock / rotationSize;
    const Floats d;
    Lanes least = hn::Set(d, std::numeric_limits<float>::max());
    Lanes most = hn::Neg(least);
    for (ptrdiff_t block = 0; block < std::ssize(row); block += rotationBlock) {
        for (ptrdiff_t first = block; first < block + apart; first += lanes) {
            std::array<Lanes, rotationSize> x;
            for (int i = 0; i < rotationSize; ++i) {
                x[i] = hn::LoadU(d, &row[first + i * apart]);
            }
            for (int bit = 1; bit < rotationSize; bit *= 2) {
                for (int i = 0; i < rotationSize; ++i) {
                    if ((i & bit) == 0) {
                        const Lanes sum = x[i] + x[i + bit];
                        x[i + bit] = x[i] - x[i + bit];
                        x[i] = sum;
                    }
                }
            }
            for (int i = 0; i < rotationSize; ++i) {
                hn::StoreU(x[i], d, out + first + i * apart);
                least = hn::Min(least, x[i]);
                most = hn::Max(most, x[i]);
            }
        }
    }
    return {hn::GetLane(hn::MinOfLanes(d, least)), hn::GetLane(hn::MaxOfLanes(d, most))};
}

ByteScale quantiseKernel(std::span<const float> row, float* rotated, std::uint8_t* out) {
    const Floats d;
    const auto [lowest, highest] = rotateKernel(row, rotated);
    const float step = HWY_MAX(highest - lowest, 1e-20F) / 255;
    const Lanes offset = hn::Set(d, lowest);
    const Lanes scale = hn::Set(d, 1 / step);
    // The last byte of the sum is the whole number, and a shift by 16 or more leaves nothing else.
    const auto rounded = [&](ptrdiff_t i) HWY_ATTR {
        return hn::BitCast(Quads(), hn::MulAdd(hn::LoadU(d, rotated + i) - offset, scale,
                                               hn::Set(d, roundingShift)));
    };
    for (ptrdiff_t block = 0; block < std::ssize(row); block += 4 * quadStride) {
        for (ptrdiff_t quad = 0; quad < quadStride; quad += lanes) {
            const ptrdiff_t i = block + quad;
            const QuadLanes low = hn::Or(rounded(i), hn::ShiftLeft<8>(rounded(i + quadStride)));
            const QuadLanes high = hn::Or(hn::ShiftLeft<16>(rounded(i + 2 * quadStride)),
                                          hn::ShiftLeft<24>(rounded(i + 3 * quadStride)));
            hn::StoreU(hn::Or(hn::And(low, hn::Set(Quads(), 0xffff)), high), Quads(),
                       reinterpret_cast<std::int32_t*>(out + block) + quad);
        }
    }
    return {lowest, step};
}

// Highway 1.0 has no products of bytes, and no target for VNNI on 256 bits or for Cascade Lake's.
// addProducts() adds, lane by lane, the four products of unsigned inputs and signed weights.
// Without VNNI, narrowProducts() gives two of them to each half of a lane, and addWidened() joins
// the halves.
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX2

/// Without VNNI, whether a tile's products are first summed in 16 bits.
constexpr bool hasNarrowSums = true;

// The assembly keeps GCC from reordering a tile's instructions, which would spill its registers.
#if HWY_TARGET == HWY_AVX2
#define SEMBLANCE_REGISTER "x"
#define SEMBLANCE_VNNI "%{vex%} vpdpbusd"
#else
#define SEMBLANCE_REGISTER "v"
#define SEMBLANCE_VNNI "vpdpbusd"
#endif

HWY_INLINE QuadLanes narrowProducts(QuadLanes in, QuadLanes weights) {
    QuadLanes products;
    asm volatile("vpmaddubsw %2, %1, %0"
                 : "=" SEMBLANCE_REGISTER(products.raw)
                 : SEMBLANCE_REGISTER(in.raw), SEMBLANCE_REGISTER(weights.raw));
    return products;
}

HWY_INLINE void addNarrow(QuadLanes& sums, QuadLanes products) {
    asm volatile("vpaddw %1, %0, %0"
                 : "+" SEMBLANCE_REGISTER(sums.raw)
                 : SEMBLANCE_REGISTER(products.raw));
}

HWY_INLINE void addWidened(QuadLanes& sums, QuadLanes narrow) {
    alignas(64) static constexpr std::array<std::int16_t, 32> ones{1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
                                                                   1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
                                                                   1, 1, 1, 1, 1, 1, 1, 1, 1, 1};
    asm volatile("vpmaddwd %2, %1, %1\nvpaddd %1, %0, %0"
                 : "+" SEMBLANCE_REGISTER(sums.raw), "+" SEMBLANCE_REGISTER(narrow.raw)
                 : "m"(ones));
}

HWY_INLINE void addProducts(QuadLanes& sums, QuadLanes in, QuadLanes weights) {
    asm(SEMBLANCE_VNNI " %2, %1, %0"
        : "+" SEMBLANCE_REGISTER(sums.raw)
        : SEMBLANCE_REGISTER(in.raw), SEMBLANCE_REGISTER(weights.raw));
}

#undef SEMBLANCE_REGISTER
#undef SEMBLANCE_VNNI

bool hasVnni() {
    return (lanes == 16 ? __builtin_cpu_supports("avx512vnni")
                        : __builtin_cpu_supports("avxvnni")) != 0;
}

const char* instructionsKernel(bool vnni) {
    if (vnni && hasVnni()) {
        return lanes == 16 ? "AVX-512 with VNNI" : "AVX2 with VNNI";
    }
    return lanes == 16 ? "AVX-512" : "AVX2";
}

#else

constexpr bool hasNarrowSums = false;

HWY_INLINE void addProducts(QuadLanes& sums, QuadLanes in, QuadLanes weights) {
    for (int shift = 0; shift < 32; shift += 8) {
        sums += hn::And(hn::ShiftRightSame(in, shift), hn::Set(Quads(), 255)) *
                hn::ShiftRight<24>(hn::ShiftLeftSame(weights, 24 - shift));
    }
}

constexpr bool hasVnni() {
    return false;
}

const char* instructionsKernel(bool /*vnni*/) {
    return "portable code";
}

#endif

constexpr ptrdiff_t byteTileVectors = 2;
/// A tile's sums fill half of the vector registers, or with their narrow ones nearly all.
template <bool Narrow>
constexpr ptrdiff_t byteTileRows = ptrdiff_t{lanes == 16 ? 2 : 1} * (Narrow ? 3 : 4);

template <ptrdiff_t Rows>
HWY_INLINE void storeTile(const ByteProduct& p,
                          const std::array<QuadLanes, Rows * byteTileVectors>& sums, ptrdiff_t row,
                          ptrdiff_t column) {
    const Floats d;
#pragma GCC unroll 16
    for (ptrdiff_t i = 0; i < Rows * byteTileVectors; ++i) {
        const ByteScale scale = p.scales[row + i / byteTileVectors];
        const ptrdiff_t first = column + i % byteTileVectors * lanes;
        const auto term = [&](ptrdiff_t n) HWY_ATTR {
            return hn::LoadU(d, p.terms + n * bytePanelWidth + first);
        };
        float* out = p.out + (row + i / byteTileVectors) * p.outStride + first;
        const Lanes steps = hn::MulAdd(hn::ConvertTo(d, sums[i]), hn::Set(d, scale.step),
                                       hn::Set(d, scale.lowest) * term(1));
        const Lanes value = hn::MulAdd(steps, term(0), term(2));
        hn::StoreU(p.accumulates ? value + hn::LoadU(d, out) : value, d, out);
    }
}

/// Adds the products of `Run` inputs. `left` and each of `strips` point at the first of them.
template <bool Narrow, ptrdiff_t Run, ptrdiff_t Rows>
HWY_INLINE void addRun(std::array<QuadLanes, Rows * byteTileVectors>& sums,
                       const std::uint8_t* left, ptrdiff_t depth,
                       const std::array<const std::int8_t*, byteTileVectors>& strips) {
    const Quads d;
    // NOLINTNEXTLINE(misc-const-correctness): only narrow tiles write to it.
    [[maybe_unused]] std::array<QuadLanes, Rows * byteTileVectors> narrow;
#pragma GCC unroll 4
    for (ptrdiff_t k = 0; k < Run; k += 4) {
        const auto weightsIn = [&](const std::int8_t* strip) HWY_ATTR {
            return hn::LoadU(d, reinterpret_cast<const std::int32_t*>(strip + k * stripWidth));
        };
        const std::array weights{weightsIn(strips[0]), weightsIn(strips[1])};
#pragma GCC unroll 16
        for (ptrdiff_t i = 0; i < Rows * byteTileVectors; ++i) {
            std::int32_t quad = 0;
            std::memcpy(&quad, left + i / byteTileVectors * depth + k, sizeof quad);
            const QuadLanes in = hn::Set(d, quad);
            if constexpr (!Narrow) {
                addProducts(sums[i], in, weights[i % byteTileVectors]);
            } else if (k == 0) {
                narrow[i] = narrowProducts(in, weights[i % byteTileVectors]);
            } else {
                addNarrow(narrow[i], narrowProducts(in, weights[i % byteTileVectors]));
            }
        }
    }
    if constexpr (Narrow) {
#pragma GCC unroll 16
        for (ptrdiff_t i = 0; i < Rows * byteTileVectors; ++i) {
            addWidened(sums[i], narrow[i]);
        }
    }
}

template <bool Narrow, ptrdiff_t Run, ptrdiff_t Rows>
HWY_INLINE void multiplyByteTile(const ByteProduct& p, ptrdiff_t row, ptrdiff_t column) {
    std::array<QuadLanes, Rows * byteTileVectors> sums;
#pragma GCC unroll 16
    for (ptrdiff_t i = 0; i < Rows * byteTileVectors; ++i) {
        sums[i] = hn::Zero(Quads());
        __builtin_prefetch(p.out + (row + i / byteTileVectors) * p.outStride + column +
                               i % byteTileVectors * lanes,
                           1);
    }
    const auto stripOf = [&](ptrdiff_t first) {
        return p.panel + first / stripWidth * p.depth * stripWidth + first % stripWidth * 4;
    };
    const std::int8_t* first = stripOf(column);
    const std::int8_t* second = stripOf(column + lanes);
    const std::uint8_t* left = p.left + row * p.depth;
    // Sixteen tiles fetch the next panel between them.
    const std::int8_t* ahead = p.nextPanel + row / byteTileRows<Narrow> % 16 * 2 * p.depth;
    constexpr auto inputsAtOnce = static_cast<ptrdiff_t>(SumRun::Long);
    for (ptrdiff_t start = 0; start < p.depth; start += inputsAtOnce) {
        __builtin_prefetch(ahead + 2 * start, 0, 2);
#pragma GCC unroll 2
        for (ptrdiff_t offset = 0; offset < inputsAtOnce; offset += Run) {
            const ptrdiff_t k = start + offset;
            addRun<Narrow, Run, Rows>(sums, left + k, p.depth,
                                      {first + k * stripWidth, second + k * stripWidth});
        }
    }
    storeTile<Rows>(p, sums, row, column);
}

/// Tiles of `Rows` rows from `row` on, and then lower ones for the rows that remain.
template <bool Narrow, SumRun Run, ptrdiff_t Rows = byteTileRows<Narrow>>
HWY_NOINLINE void multiplyByteRows(const ByteProduct p, ptrdiff_t row, ptrdiff_t column) {
    for (; row + Rows <= p.rows; row += Rows) {
        multiplyByteTile<Narrow, static_cast<ptrdiff_t>(Run), Rows>(p, row, column);
    }
    if constexpr (Rows > 1) {
        multiplyByteRows<Narrow, Run, Rows / 2>(p, row, column);
    }
}

void byteProductKernel(const ByteProduct& product, bool vnni) {
    for (ptrdiff_t column = 0; column < bytePanelWidth; column += byteTileVectors * lanes) {
        if (vnni && hasVnni()) {
            multiplyByteRows<false, SumRun::Long>(product, 0, column);
        } else if (product.run == SumRun::Long) {
            multiplyByteRows<hasNarrowSums, SumRun::Long>(product, 0, column);
        } else {
            multiplyByteRows<hasNarrowSums, SumRun::Short>(product, 0, column);
        }
    }
}

} // namespace semblance::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace semblance {
namespace {

std::atomic<bool> vnniIsAllowed = true;

} // namespace

HWY_EXPORT(standardiseKernel);
HWY_EXPORT(activateKernel);
HWY_EXPORT(rotateKernel);
HWY_EXPORT(quantiseKernel);
HWY_EXPORT(byteProductKernel);
HWY_EXPORT(instructionsKernel);

void standardiseRow(std::span<const float> in, const float* gain, float* out) {
    HWY_DYNAMIC_DISPATCH(standardiseKernel)(in, gain, out);
}

void activateRow(std::span<const float> in, Gelu gelu, float* out) {
    HWY_DYNAMIC_DISPATCH(activateKernel)(in, gelu, out);
}

void rotateRow(std::span<float> row) {
    HWY_DYNAMIC_DISPATCH(rotateKernel)(row, row.data());
}

ByteScale quantiseRow(std::span<const float> row, float* scratch, std::uint8_t* out) {
    return HWY_DYNAMIC_DISPATCH(quantiseKernel)(row, scratch, out);
}

void multiplyBytes(const ByteProduct& product) {
    HWY_DYNAMIC_DISPATCH(byteProductKernel)(product, vnniIsAllowed);
}

void allowVnni(bool allowed) {
    vnniIsAllowed = allowed;
}

const char* byteInstructions() {
    return HWY_DYNAMIC_DISPATCH(instructionsKernel)(vnniIsAllowed);
}

} // namespace semblance
#endif
