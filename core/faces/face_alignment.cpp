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
    {{46.8F, 44.9F}, {103.3F, 45.8F}, {73.4F, 79.0F}, {50.5F, 104.2F}, {98.1F, 104.3F}}};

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
    const auto improved = [&](const FaceFrame& frame) {
        const FaceFrame outer = frame(inner.inverse());
        const Image view = cutOut(picture, outer, {side, side});
        return FaceFrame::fitting(trainedPoints, outer(landmarks(view, inner(trainedPoints))));
    };
    // They were trained on heads that lean little, so they get a second go at one that leans more.
    constexpr float slightLean = 0.1F;
    const FaceFrame first = improved(rough);
    return std::abs(std::arg(first.step / rough.step)) < slightLean ? first : improved(first);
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
    // From the eyebrows to the mouth, with no hair or background.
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
    // It goes no lower for press photos that are blurred at will, and seldom higher for sharp ones.
    constexpr double ofBlur = 0.28;
    constexpr double ofFineDetail = 0.68;
    return static_cast<float>(std::clamp((ratio - ofBlur) / (ofFineDetail - ofBlur), 0.0, 1.0));
}

} // namespace semblance
