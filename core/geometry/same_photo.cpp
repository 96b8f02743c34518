#include "core/geometry/same_photo.h"

#include "core/geometry/grey_levels.h"
#include "core/geometry/keypoint_parts.h"
#include "core/geometry/near_duplicate.h"
#include "core/geometry/registration.h"

#include <Eigen/LU>

namespace semblance {
namespace {

bool haveSameAspect(Size first, Size second) {
    // Shrinking rounds the sides of a small copy.
    constexpr double slack = 0.02;
    return std::abs(std::log(1.0 * first.width * second.height / first.height / second.width)) <
           slack;
}

/// How many of a file's pixels go on one of its working image's, along a side.
double shrinkingOf(const DownscaledImage& view) {
    return std::sqrt(1.0 * view.size.width * view.size.height / view.image.size.width /
                     view.image.size.height);
}

/// An enlarged picture lies up to a pixel or two off, by how much it was enlarged.
cv::Mat laidExactlyOn(const cv::Mat& first, const cv::Mat& second, bool isEnlarged) {
    cv::Mat laid;
    cv::resize(first, laid, second.size(), 0, 0, cv::INTER_CUBIC);
    if (isEnlarged) {
        const Framing framing =
            registered(greyLevels(laid), greyLevels(second), Framing::Identity()).framing;
        const Size size = sizeOf(second);
        // No more than a fiftieth of the frame, so that a camera that has moved still shows.
        if ((framing - Framing::Identity()).cwiseAbs().maxCoeff() < 0.02F) {
            laid = laidOn(laid, framing, size, cv::INTER_CUBIC);
            second.copyTo(laid, ~coveredBy(framing, size, 3));
        }
    }
    return laid;
}

/// Both are upright. The limits are in levels of a channel, and fall with `shrinking`, which
/// averages the noise of compression away. They let through the copies of four data sets that were
/// saved at a quality of 30, or three times at about 70. What `isOtherVersion` cannot be a camera's
/// next frame, and gets the room that shrinking to a third and other formats need.
Sameness samenessInPlace(const cv::Mat& first, const cv::Mat& second, double shrinking,
                         bool isOtherVersion) {
    constexpr double cellSide = 16;
    cv::Mat difference;
    cv::subtract(laidExactlyOn(first, second, shrinking < 1), second, difference, cv::noArray(),
                 CV_32F);
    const cv::Mat lightness = blurred(greyLevels(difference), std::max(1.0, 1 / shrinking));

    const double usual = cv::norm(lightness) / std::sqrt(lightness.total());
    const double peak = cv::norm(lightness, cv::NORM_INF);
    const double tint = cv::norm(scaled(difference, 1 / cellSide), cv::NORM_INF);
    // Compression spreads its errors. Another digit on a page stands out, however faint it is.
    const bool standsOut = peak > 2.5 + 13 * usual;
    const double room = isOtherVersion ? 1 : 0;
    if (standsOut || usual > 0.6 + 1.6 / shrinking + 2.5 * room ||
        peak > 4.5 + 11 / shrinking + 20 * room || tint > 5 + 8 / shrinking + 8 * room) {
        return Sameness::Different;
    }
    return usual < 0.3 + 0.7 / shrinking ? Sameness::Faithful : Sameness::Resaved;
}

} // namespace

Glance::Glance(const Image& image) {
    const cv::Mat grey = greyLevels(image);
    meanLevel_ = static_cast<float>(cv::mean(grey)[0]);
    miniature_ = miniatureOf(grey);
}

bool Glance::mayBeSameAs(const Glance& other) const {
    constexpr float farthestLevel = 3;
    constexpr float leastCorrelation = 0.95F;
    // A flat picture has a miniature of zeros, and is like no other.
    return std::abs(meanLevel_ - other.meanLevel_) < farthestLevel &&
           std::ranges::any_of(
               positionsOf(miniature_),
               [&](const Matrix& position) {
                   return position.cwiseProduct(other.miniature_).sum() > leastCorrelation;
               });
}

bool haveOneShape(Size first, Size second) {
    return haveSameAspect(first, second) || haveSameAspect({first.height, first.width}, second);
}

Sameness samenessOf(const DownscaledImage& first, const DownscaledImage& second, bool isConverted) {
    const double shrinking = std::min(shrinkingOf(first), shrinkingOf(second));
    Sameness best = Sameness::Different;
    cv::Mat position = asMat(first.image);
    Size size = first.size;
    // Mirroring and transposing in turn reach all eight positions.
    for (int step = 0; step < 8; ++step) {
        if (haveSameAspect(size, second.size)) {
            best = std::max(best,
                            samenessInPlace(position, asMat(second.image), shrinking,
                                            isConverted || step > 0 || first.size != second.size));
        }
        cv::Mat next;
        if (step % 2 == 0) {
            cv::flip(position, next, 1);
        } else {
            cv::transpose(position, next);
            size = {size.height, size.width};
        }
        position = next;
    }
    return best;
}

bool isEditOf(const DownscaledImage& first, const DownscaledImage& second) {
    const auto nearDuplicate = matchNearDuplicate(withBlobs(first.image), withBlobs(second.image));
    if (!nearDuplicate || !nearDuplicate->mayBeCopy) {
        return false;
    }
    const CopyVerdict verdict = comparePixels(first, second, nearDuplicate->framing);
    const Changes changes{verdict.changes[0].bits | verdict.changes[1].bits};
    // A mark may be a bird in the next frame. So may whatever keeps a picture that shows no edit
    // from being the same.
    return verdict.kind == CopyVerdict::Kind::Copies && !changes.has(Change::Marked) &&
           (changes.has(Change::Cropped) || changes.has(Change::Bordered) ||
            changes.has(Change::Grey) || changes.has(Change::Recoloured));
}

bool mayBeEditOf(const Image& first, const Image& second) {
    // A filter that changes all detail keeps the broad shapes, or makes their negative.
    constexpr float leastCorrelation = 0.93F;
    constexpr int leastSupport = 8;
    constexpr float largestSmallCrop = 0.5F;
    if (const auto nearDuplicate = matchNearDuplicate(withBlobs(first), withBlobs(second));
        nearDuplicate && nearDuplicate->mayBeCopy) {
        return true;
    }
    const Keypoints a = findKeypoints(first);
    const Keypoints b = findKeypoints(second);
    return std::abs(a.miniature.cwiseProduct(b.miniature).sum()) > leastCorrelation ||
           std::ranges::any_of(alignByKeypoints(a, b), [&](const Alignment& alignment) {
               const float area =
                   std::abs(framingOf(alignment.transform, a.size, b.size).determinant());
               return alignment.support >= leastSupport &&
                      std::min(area, 1 / area) < largestSmallCrop;
           });
}

} // namespace semblance
