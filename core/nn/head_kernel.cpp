#include "core/nn/head_kernel.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <vector>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/nn/head_kernel.cpp"
#include <hwy/foreach_target.h>

#include "core/base/simd-inl.h"

HWY_BEFORE_NAMESPACE();
namespace semblance::HWY_NAMESPACE {

using std::ptrdiff_t;
/// Each lane holds a sum, or two numbers of 16 bits. The two lie half a row apart, so that packing
/// them moves nothing across lanes.
using Pairs = hn::RebindToSigned<Floats>;
using PairLanes = hn::Vec<Pairs>;

constexpr ptrdiff_t pairsInHead = headWidth / 2;
/// What a query's length, the longest key's, the sum of a row of weights and the largest value are
/// each scaled to. So no number passes 16 bits, and no sum of products 32.
constexpr float fullScale = 32'700;
constexpr float faintest = 1e-20F;

/// A tile's sums fill most of the vector registers.
constexpr ptrdiff_t pairTileRows = 6;
constexpr ptrdiff_t pairTileColumns = 2 * lanes;
/// Few enough for their scores to stay in the first cache.
constexpr ptrdiff_t queriesAtOnce = 2 * pairTileRows;

HWY_INLINE PairLanes packed(Lanes low, Lanes high) {
    const Floats d;
    const Pairs pairs;
    const auto rounded = [&](Lanes x)
                             HWY_ATTR { return hn::BitCast(pairs, x + hn::Set(d, roundingShift)); };
    return hn::Or(hn::And(rounded(low), hn::Set(pairs, 0xffff)), hn::ShiftLeft<16>(rounded(high)));
}

/// Adds, lane by lane, the sum of the two products. Left to itself, GCC would copy each sum to
/// another register and back.
HWY_INLINE void addPairProducts(PairLanes& sums, PairLanes left, PairLanes right) {
#if HWY_ARCH_X86 && HWY_TARGET == HWY_AVX2
    asm("vpaddd %1, %0, %0" : "+x"(sums.raw) : "x"(_mm256_madd_epi16(left.raw, right.raw)));
#elif HWY_ARCH_X86 && HWY_TARGET < HWY_AVX2
    asm("vpaddd %1, %0, %0" : "+v"(sums.raw) : "v"(_mm512_madd_epi16(left.raw, right.raw)));
#else
    const auto low = [](PairLanes x) HWY_ATTR { return hn::ShiftRight<16>(hn::ShiftLeft<16>(x)); };
    sums += low(left) * low(right) + hn::ShiftRight<16>(left) * hn::ShiftRight<16>(right);
#endif
}

/// out = left · right, for `rows` rounded up to whole tiles. `left` has `depth` columns. `right`
/// has `width` of them, in panels of pairTileColumns that each lie by themselves.
HWY_NOINLINE void multiplyPairs(const std::int32_t* left, const std::int32_t* right, ptrdiff_t rows,
                                ptrdiff_t depth, ptrdiff_t width, std::int32_t* out) {
    const Pairs d;
    for (ptrdiff_t column = 0; column < width; column += pairTileColumns) {
        const std::int32_t* panel = right + column * depth;
        for (ptrdiff_t row = 0; row < rows; row += pairTileRows) {
            std::array<PairLanes, 2 * pairTileRows> sums;
#pragma GCC unroll 12
            for (PairLanes& sum : sums) {
                sum = hn::Zero(d);
            }
            for (ptrdiff_t k = 0; k < depth; ++k) {
                const PairLanes first = hn::LoadU(d, panel + k * pairTileColumns);
                const PairLanes second = hn::LoadU(d, panel + k * pairTileColumns + lanes);
#pragma GCC unroll 6
                for (ptrdiff_t r = 0; r < pairTileRows; ++r) {
                    const PairLanes pair = hn::Set(d, left[(row + r) * depth + k]);
                    addPairProducts(sums[2 * r], pair, first);
                    addPairProducts(sums[2 * r + 1], pair, second);
                }
            }
#pragma GCC unroll 12
            for (ptrdiff_t i = 0; i < 2 * pairTileRows; ++i) {
                hn::StoreU(sums[i], d, out + (row + i / 2) * width + column + i % 2 * lanes);
            }
        }
    }
}

HWY_INLINE float lengthOf(const float* row) {
    return std::sqrt(sumOverVectors(headWidth, [&](auto d, std::size_t i) HWY_ATTR {
        return hn::LoadU(d, row + i) * hn::LoadU(d, row + i);
    }));
}

/// `row` has twice as many numbers as `out`.
HWY_INLINE void packRow(const float* row, ptrdiff_t pairs, float scale, std::int32_t* out) {
    const Floats d;
    for (ptrdiff_t i = 0; i < pairs; i += lanes) {
        hn::StoreU(packed(hn::LoadU(d, row + i) * hn::Set(d, scale),
                          hn::LoadU(d, row + pairs + i) * hn::Set(d, scale)),
                   Pairs(), out + i);
    }
}

/// A head's keys or values as the right factor of multiplyPairs(). Keys past the last are zero.
struct PackedFactor {
    std::vector<std::int32_t> panels;
    /// What 1 stands for.
    float step = 0;
};

PackedFactor packKeys(const AttentionHead& head, ptrdiff_t padded) {
    float longest = faintest;
    for (ptrdiff_t key = 0; key < head.keyCount; ++key) {
        longest = std::max(longest, lengthOf(head.keys + key * head.keyStride));
    }
    PackedFactor keys{std::vector<std::int32_t>(padded * pairsInHead), longest / fullScale};
    std::array<std::int32_t, pairsInHead> row{};
    for (ptrdiff_t key = 0; key < head.keyCount; ++key) {
        packRow(head.keys + key * head.keyStride, pairsInHead, 1 / keys.step, row.data());
        const ptrdiff_t column = key % pairTileColumns;
        std::int32_t* first = &keys.panels[(key - column) * pairsInHead + column];
        for (ptrdiff_t k = 0; k < pairsInHead; ++k) {
            first[k * pairTileColumns] = row[k];
        }
    }
    return keys;
}

PackedFactor packValues(const AttentionHead& head, ptrdiff_t padded) {
    const Floats d;
    const auto valuesAt = [&](ptrdiff_t key, ptrdiff_t column) HWY_ATTR {
        return key < head.keyCount ? hn::LoadU(d, head.values + key * head.keyStride + column)
                                   : hn::Zero(d);
    };
    Lanes largest = hn::Set(d, faintest);
    for (ptrdiff_t key = 0; key < head.keyCount; ++key) {
        for (ptrdiff_t column = 0; column < headWidth; column += lanes) {
            largest = hn::Max(largest, hn::Abs(valuesAt(key, column)));
        }
    }
    const ptrdiff_t depth = padded / 2;
    PackedFactor values{std::vector<std::int32_t>(depth * headWidth),
                        hn::GetLane(hn::MaxOfLanes(d, largest)) / fullScale};
    const Lanes scale = hn::Set(d, 1 / values.step);
    for (ptrdiff_t key = 0; key < depth; ++key) {
        for (ptrdiff_t column = 0; column < headWidth; column += lanes) {
            const ptrdiff_t inPanel = column % pairTileColumns;
            hn::StoreU(
                packed(valuesAt(key, column) * scale, valuesAt(key + depth, column) * scale),
                Pairs(),
                &values.panels[(column - inPanel) * depth + key * pairTileColumns + inPanel]);
        }
    }
    return values;
}

/// The softmax of one query's scores, each of which stands for `step` times itself. `powers` is
/// room for as many floats as there are scores with their padding.
HWY_INLINE void packWeights(std::int32_t* scores, ptrdiff_t count, float step,
                            std::vector<float>& powers, std::int32_t* out) {
    constexpr float leastExponent = -60;
    const Floats d;
    const Pairs pairs;
    const ptrdiff_t padded = std::ssize(powers);
    // Copies of the first leave the largest as it is, and their values are zero.
    std::fill(scores + count, scores + padded, scores[0]);
    PairLanes largest = hn::LoadU(pairs, scores);
    for (ptrdiff_t i = lanes; i < padded; i += lanes) {
        largest = hn::Max(largest, hn::LoadU(pairs, scores + i));
    }
    largest = hn::MaxOfLanes(pairs, largest);
    const Lanes scale = hn::Set(d, step * std::numbers::log2e_v<float>);
    Lanes sum = hn::Zero(d);
    for (ptrdiff_t i = 0; i < padded; i += lanes) {
        const Lanes exponent = hn::ConvertTo(d, hn::LoadU(pairs, scores + i) - largest) * scale;
        const Lanes power = powerOfTwo(d, hn::Max(exponent, hn::Set(d, leastExponent)));
        hn::StoreU(power, d, &powers[i]);
        sum += power;
    }
    const float total =
        hn::GetLane(hn::SumOfLanes(d, sum)) - static_cast<float>(padded - count) * powers[0];
    packRow(powers.data(), padded / 2, fullScale / total, out);
}

void headKernel(const AttentionHead& head) {
    const ptrdiff_t padded =
        (head.keyCount + pairTileColumns - 1) / pairTileColumns * pairTileColumns;
    const PackedFactor keys = packKeys(head, padded);
    const PackedFactor values = packValues(head, padded);
    std::array<std::int32_t, queriesAtOnce * pairsInHead> queries{};
    std::array<float, queriesAtOnce> querySteps{};
    std::array<std::int32_t, queriesAtOnce * headWidth> mixed{};
    std::vector<std::int32_t> scores(queriesAtOnce * padded);
    std::vector<std::int32_t> weights(queriesAtOnce * padded / 2);
    std::vector<float> powers(padded);
    const Floats d;
    for (ptrdiff_t first = 0; first < head.queryCount; first += queriesAtOnce) {
        const ptrdiff_t rows = std::min(queriesAtOnce, head.queryCount - first);
        for (ptrdiff_t row = 0; row < rows; ++row) {
            const float* query = head.queries + (first + row) * head.queryStride;
            querySteps[row] = std::max(lengthOf(query), faintest) / fullScale;
            packRow(query, pairsInHead, 1 / querySteps[row], &queries[row * pairsInHead]);
        }
        multiplyPairs(queries.data(), keys.panels.data(), rows, pairsInHead, padded, scores.data());
        for (ptrdiff_t row = 0; row < rows; ++row) {
            packWeights(&scores[row * padded], head.keyCount, querySteps[row] * keys.step, powers,
                        &weights[row * padded / 2]);
        }
        multiplyPairs(weights.data(), values.panels.data(), rows, padded / 2, headWidth,
                      mixed.data());
        for (ptrdiff_t i = 0; i < rows * headWidth; i += lanes) {
            hn::StoreU(hn::ConvertTo(d, hn::LoadU(Pairs(), &mixed[i])) *
                           hn::Set(d, values.step / fullScale),
                       d, head.out + (first + i / headWidth) * head.outStride + i % headWidth);
        }
    }
}

} // namespace semblance::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace semblance {

HWY_EXPORT(headKernel);

void attendWithOneHead(const AttentionHead& head) {
    HWY_DYNAMIC_DISPATCH(headKernel)(head);
}

} // namespace semblance
#endif
