#include "core/hashing/hamming_kernel.h"

#include <array>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/hashing/hamming_kernel.cpp"
#include <hwy/foreach_target.h>

#include "core/base/simd-inl.h"

HWY_BEFORE_NAMESPACE();
namespace semblance::HWY_NAMESPACE {

template <typename Tag>
HWY_INLINE void collectVector(Tag d, const HammingScan& scan, std::ptrdiff_t column, int bound,
                              std::vector<NearCode>& found) {
    auto sum = hn::Zero(d);
    for (const std::uint64_t* row = scan.codes + column; const std::uint64_t word : scan.query) {
        sum += hn::PopulationCount(hn::Xor(hn::LoadU(d, row), hn::Set(d, word)));
        row += scan.stride;
    }
    const hn::RebindToSigned<Tag> signedLanes;
    if (!hn::AllTrue(signedLanes,
                     hn::Gt(hn::BitCast(signedLanes, sum), hn::Set(signedLanes, bound)))) {
        std::array<std::uint64_t, hn::MaxLanes(Tag())> distances{};
        hn::StoreU(sum, d, distances.data());
        for (const std::uint64_t distance : distances) {
            if (static_cast<int>(distance) <= bound) {
                found.push_back(
                    {static_cast<std::int32_t>(distance), static_cast<std::int32_t>(column)});
            }
            ++column;
        }
    }
}

void hammingKernel(const HammingScan& scan, std::ptrdiff_t first, std::ptrdiff_t count, int bound,
                   std::vector<NearCode>& found) {
    const hn::CappedTag<std::uint64_t, 8> whole;
    const auto lanes = static_cast<std::ptrdiff_t>(hn::Lanes(whole));
    std::ptrdiff_t column = first;
    for (; column + lanes <= first + count; column += lanes) {
        collectVector(whole, scan, column, bound, found);
    }
    for (; column < first + count; ++column) {
        collectVector(hn::CappedTag<std::uint64_t, 1>(), scan, column, bound, found);
    }
}

} // namespace semblance::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace semblance {

HWY_EXPORT(hammingKernel);

void collectCodesWithin(const HammingScan& scan, std::ptrdiff_t first, std::ptrdiff_t count,
                        int bound, std::vector<NearCode>& found) {
    HWY_DYNAMIC_DISPATCH(hammingKernel)(scan, first, count, bound, found);
}

} // namespace semblance
#endif
