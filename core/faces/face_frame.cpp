#include "core/faces/face_frame.h"

#include "core/media/opencv_view.h"

#include <opencv2/imgproc.hpp>

#include <numeric>

namespace semblance {
namespace {

/// The pixels that a cut-out is made of. It is empty if they all lie outside the picture.
cv::Rect footprintOf(const FaceFrame& frame, Size size, Size picture) {
    std::vector<cv::Point2f> corners;
    for (const int x : {-1, size.width}) {
        for (const int y : {-1, size.height}) {
            const FacePoint corner = frame(FacePoint(static_cast<float>(x), static_cast<float>(y)));
            corners.emplace_back(corner.real(), corner.imag());
        }
    }
    return (cv::boundingRect(corners) + cv::Size(1, 1)) &
           cv::Rect(0, 0, picture.width, picture.height);
}

} // namespace

FivePoints FaceFrame::operator()(FivePoints points) const {
    for (FacePoint& point : points) {
        point = (*this)(point);
    }
    return points;
}

FaceFrame FaceFrame::fitting(const FivePoints& from, const FivePoints& to) {
    const auto meanOf = [](const FivePoints& points) {
        return std::reduce(points.begin(), points.end()) / static_cast<float>(points.size());
    };
    const FacePoint fromMean = meanOf(from);
    const FacePoint toMean = meanOf(to);
    FacePoint covariance;
    float variance = 0;
    for (std::size_t i = 0; i < from.size(); ++i) {
        covariance += std::conj(from[i] - fromMean) * (to[i] - toMean);
        variance += std::norm(from[i] - fromMean);
    }
    const FacePoint step = covariance / variance;
    return {step, toMean - step * fromMean};
}

FaceFrame FaceFrame::around(FacePoint middle, FacePoint step, Size size) {
    return {step, middle - step * middleOf(size)};
}

FacePoint middleOf(Size size) {
    return {static_cast<float>(size.width - 1) / 2, static_cast<float>(size.height - 1) / 2};
}

Image turnedClockwise(const Image& picture, int quarterTurns) {
    if (quarterTurns == 0) {
        return picture;
    }
    constexpr std::array codes{cv::ROTATE_90_CLOCKWISE, cv::ROTATE_180,
                               cv::ROTATE_90_COUNTERCLOCKWISE};
    Image turned(quarterTurns == 2 ? picture.size : Size{picture.size.height, picture.size.width});
    cv::rotate(asMat(picture), asMat(turned), codes[quarterTurns - 1]);
    return turned;
}

Image cutOut(const Image& picture, const FaceFrame& frame, Size size) {
    // Up to this, interpolating leaves out too few pixels to matter.
    constexpr float longestStep = 1.5F;
    Image result(size);
    const cv::Rect footprint = footprintOf(frame, size, picture.size);
    if (footprint.empty()) {
        return result;
    }
    cv::Mat source = asMat(picture)(footprint);
    FaceFrame inSource{frame.step, frame.origin - FacePoint(static_cast<float>(footprint.x),
                                                            static_cast<float>(footprint.y))};
    while (std::abs(inSource.step) > longestStep && std::min(source.rows, source.cols) > 1) {
        cv::Mat half;
        cv::resize(source, half, {}, 0.5, 0.5, cv::INTER_AREA);
        source = half;
        inSource = FaceFrame{0.5F, {-0.25F, -0.25F}}(inSource);
    }
    const auto [step, origin] = inSource;
    const cv::Matx23f map(step.real(), -step.imag(), origin.real(), step.imag(), step.real(),
                          origin.imag());
    cv::warpAffine(source, asMat(result), map, {size.width, size.height},
                   cv::INTER_LINEAR | cv::WARP_INVERSE_MAP);
    return result;
}

} // namespace semblance
