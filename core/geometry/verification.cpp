#include "core/geometry/verification.h"

#include "core/geometry/detail_correlation.h"

namespace semblance {
namespace {

bool showsCopy(const DetailCorrelation& detail) {
    return detail.coverage >= 0.8F && detail.correlation >= 0.85F && detail.changed <= 0.1F;
}

/// No scene is its own mirror image, and a shared caption or logo is too narrow to count.
bool showsSameScene(const Alignment& alignment) {
    return !alignment.mirrored && alignment.support >= 8 && alignment.breadth >= 0.06F;
}

} // namespace

GeometricVerification compareByGeometry(const LocalFeatures& first, const LocalFeatures& second) {
    constexpr float halfwaySupport = 20;
    GeometricVerification verification;
    std::vector<Affine> transforms;
    for (const Alignment& alignment : alignByKeypoints(*first.keypoints, *second.keypoints)) {
        transforms.push_back(alignment.transform);
        if (showsSameScene(alignment)) {
            const auto support = static_cast<float>(alignment.support);
            verification = {Mark::SameScene, support / (support + halfwaySupport)};
        }
    }
    if (const auto transform = alignByFrames(*first.keypoints, *second.keypoints)) {
        transforms.push_back(*transform);
    }
    for (const Affine& transform : transforms) {
        if (const DetailCorrelation laid =
                correlateDetail(first.image(), second.image(), transform);
            showsCopy(laid)) {
            return {Mark::Copy, std::min(laid.correlation, 1.0F),
                    framingOf(transform, first.keypoints->size, second.keypoints->size)};
        }
    }
    return verification;
}

} // namespace semblance
