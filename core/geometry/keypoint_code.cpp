#include "core/geometry/keypoint_code.h"

#include <algorithm>

// Highway is here for its dispatch alone: its targets have an instruction that counts bits.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/geometry/keypoint_code.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace semblance::HWY_NAMESPACE {

HWY_INLINE int bitsApart(const std::array<std::uint64_t, 2>& a,
                         const std::array<std::uint64_t, 2>& b) {
    return static_cast<int>(hwy::PopCount(a[0] ^ b[0]) + hwy::PopCount(a[1] ^ b[1]));
}

HWY_INLINE void consider(NearestCode& nearest, int index, int distance) {
    if (HWY_UNLIKELY(distance < nearest.secondDistance)) {
        nearest.secondDistance = std::max(distance, nearest.distance);
        if (distance < nearest.distance) {
            nearest.index = index;
            nearest.distance = distance;
        }
    }
}

void nearestCodeKernel(const KeypointCode& code, std::span<const KeypointCode> others,
                       NearestCode& asItIs, NearestCode& mirrored) {
    std::array<NearestCode, 2> nearest;
    for (int index = 0; const KeypointCode& other : others) {
        const int kept = bitsApart(code.kept, other.kept);
        const int inverted = bitsApart(code.inverted, other.inverted);
        consider(nearest[0], index, kept + inverted);
        consider(nearest[1], index++, kept + KeypointCode::bitsAHalf - inverted);
    }
    asItIs = nearest[0];
    mirrored = nearest[1];
}

} // namespace semblance::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace semblance {

HWY_EXPORT(nearestCodeKernel);

std::array<std::vector<NearestCode>, 2> nearestCodes(std::span<const KeypointCode> codes,
                                                     std::span<const KeypointCode> others) {
    std::array<std::vector<NearestCode>, 2> nearest;
    nearest.fill(std::vector<NearestCode>(codes.size()));
    for (std::size_t i = 0; i < codes.size(); ++i) {
        HWY_DYNAMIC_DISPATCH(nearestCodeKernel)(codes[i], others, nearest[0][i], nearest[1][i]);
    }
    return nearest;
}

} // namespace semblance
#endif
