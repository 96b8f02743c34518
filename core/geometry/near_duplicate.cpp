#include "core/geometry/near_duplicate.h"

#include "core/base/blob.h"
#include "core/geometry/blobs.h"
#include "core/geometry/grey_levels.h"
#include "core/geometry/registration.h"

#include <Eigen/LU>

namespace semblance {

namespace {

/// Of the smaller picture, the share that the other covers.
double overlapOf(const Framing& framing) {
    constexpr Size grid{64, 64};
    return std::max(cv::mean(coveredBy(framing, grid))[0],
                    cv::mean(coveredBy(framing.inverse(), grid))[0]) /
           255;
}

/// Upright, and from about the same place.
bool isAnotherShot(const Framing& framing) {
    return (framing - Framing::Identity()).cwiseAbs().maxCoeff() < 0.3F;
}

} // namespace

NearDuplicate NearDuplicate::reversed() const {
    return {mayBeCopy, framing.inverse()};
}

Bytes NearDuplicate::toBlob() const {
    BlobWriter out;
    out.number<std::int32_t>(mayBeCopy ? 1 : 0);
    out.matrix(Matrix(framing));
    return out.take();
}

NearDuplicate NearDuplicate::fromBlob(ByteView blob) {
    BlobReader in(blob);
    const bool mayBeCopy = in.integer(0, 1) == 1;
    const auto framing = in.matrix<Matrix>();
    BlobReader::require(framing.rows() == 3 && framing.cols() == 3);
    return {mayBeCopy, framing};
}

LocalFeatures withBlobs(const Image& image) {
    return {std::make_shared<Keypoints>(findBlobs(image)), [image] { return Image(image); }};
}

std::optional<NearDuplicate> matchNearDuplicate(const LocalFeatures& first,
                                                const LocalFeatures& second) {
    // A smaller part keeps too little detail to tell a crop from a shot with a longer lens.
    constexpr float leastArea = 0.2F;
    constexpr double leastOverlap = 0.8;
    constexpr float copyCorrelation = 0.7F;
    constexpr float shotCorrelation = 0.6F;
    constexpr int shotSupport = 8;
    const Size firstSize = first.keypoints->size;
    const Size secondSize = second.keypoints->size;

    std::vector<Alignment> alignments = alignByKeypoints(*first.keypoints, *second.keypoints);
    std::ranges::sort(alignments, std::greater(), &Alignment::support);
    if (const auto transform = alignByFrames(*first.keypoints, *second.keypoints)) {
        // A few keypoints may be wrong, and many are not.
        alignments.insert(
            std::ranges::find_if(alignments,
                                 [](const Alignment& one) { return one.support < shotSupport; }),
            {*transform});
    }
    std::optional<NearDuplicate> found;
    for (const Alignment& alignment : alignments) {
        const Framing rough = framingOf(alignment.transform, firstSize, secondSize);
        const float area = std::abs(rough.determinant());
        if (!(std::min(area, 1 / area) > leastArea) || overlapOf(rough) < 0.6) {
            continue;
        }
        // Half the size is quicker, and lets the first guess be twice as far off.
        const cv::Mat a = scaled(greyLevels(first.image()), 0.5);
        const cv::Mat b = scaled(greyLevels(second.image()), 0.5);
        Registration exact =
            area <= 1 ? registered(a, b, rough) : registered(b, a, rough.inverse());
        exact.framing = area <= 1 ? exact.framing : Framing(exact.framing.inverse());
        if (exact.correlation >= copyCorrelation && overlapOf(exact.framing) >= leastOverlap) {
            return NearDuplicate{true, exact.framing};
        }
        if (!found && isAnotherShot(rough) &&
            (exact.correlation >= shotCorrelation ||
             (alignment.support >= shotSupport && alignment.breadth >= 0.1F))) {
            found = {false, rough};
        }
    }
    return found;
}

} // namespace semblance
