#include "core/faces/face_alignment.h"

#include "core/faces/face_resnet.h"
#include "core/media/opencv_view.h"

#include <opencv2/imgproc.hpp>

namespace semblance {
namespace {

/// Where the points of LandmarkTrees lay in the squares that the network was trained on.
constexpr FivePoints trainedPoints{
    {{110.96F, 46.35F}, {89.61F, 47.90F}, {37.06F, 46.37F}, {58.41F, 47.91F}, {74.01F, 87.78F}}};

/// Where YuNet's points lie in such squares, on average over 750 press photos.
constexpr FivePoints detectedPoints{
    {{48.0F, 46.5F}, {100.0F, 46.5F}, {74.0F, 77.0F}, {52.0F, 103.0F}, {96.0F, 103.0F}}};

} // namespace

FaceFrame roughFrameOf(const FivePoints& detected) {
    return FaceFrame::fitting(detectedPoints, detected);
}

FaceFrame exactFrameOf(const Image& picture, const FaceFrame& rough,
                       const LandmarkTrees& landmarks) {
    // The trees look a little beyond the network's square.
    constexpr int margin = 25;
    constexpr int side = FaceResnet::side + 2 * margin;
    const FaceFrame inner{1, {margin, margin}};
    const FaceFrame outer = rough(inner.inverse());
    const FivePoints found = landmarks(cutOut(picture, outer, {side, side}), inner(trainedPoints));
    return FaceFrame::fitting(trainedPoints, outer(found));
}

float sidewaysOf(const FivePoints& detected) {
    const auto [leftEye, rightEye, nose, leftOfMouth, rightOfMouth] = detected;
    const FacePoint eyes = (leftEye + rightEye) / 2.0F;
    const FacePoint mouth = (leftOfMouth + rightOfMouth) / 2.0F;
    // In profile, the nose stands off the line from eyes to mouth by about half of that line.
    const float offset = std::abs(((nose - eyes) / (mouth - eyes)).imag());
    return offset < 0.5F ? 2 * offset : 1;
}

float sharpnessOfChip(const Image& chip) {
    const cv::Rect features(35, 30, 80, 85);
    cv::Mat grey;
    cv::cvtColor(asMat(chip), grey, cv::COLOR_RGB2GRAY);
    grey.convertTo(grey, CV_32F);
    const auto blurred = [&](double sigma) {
        cv::Mat result;
        cv::GaussianBlur(grey(features), result, {}, sigma);
        return result;
    };
    const cv::Mat middling = blurred(2);
    // Fine detail over coarse, so that neither light nor contrast counts.
    const double ratio = cv::norm(blurred(1), middling) / (cv::norm(middling, blurred(4)) + 1);
    return static_cast<float>(std::min(1.0, ratio));
}

} // namespace semblance
