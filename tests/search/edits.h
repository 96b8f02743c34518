#pragma once

#include "core/base/random.h"
#include "core/media/jpeg.h"
#include "core/media/opencv_view.h"
#include "core/media/working_image.h"

#include <opencv2/imgproc.hpp>

#include <functional>

// What people and web sites do to a photo. The tests and the benchmark of copies share them.
namespace semblance::test {

struct Edit {
    const char* name;
    std::function<cv::Mat(const cv::Mat&, Random&)> apply;
    int quality = 85;
};

inline cv::Mat scaledBy(const cv::Mat& pixels, double across, double down) {
    cv::Mat result;
    cv::resize(pixels, result, {}, across, down, cv::INTER_AREA);
    return result;
}

inline cv::Mat mirrorOf(const cv::Mat& pixels) {
    cv::Mat result;
    cv::flip(pixels, result, 1);
    return result;
}

/// By one, two or three quarters.
inline cv::Mat turnOf(const cv::Mat& pixels, Random& random) {
    cv::Mat result;
    cv::rotate(pixels, result, random.below(3));
    return result;
}

/// By 3° to 15° either way, with black in the corners.
inline cv::Mat tiltOf(const cv::Mat& pixels, Random& random) {
    const float degrees = random.uniform(3, 15) * (random.below(2) == 0 ? 1.0F : -1.0F);
    cv::Mat result;
    cv::warpAffine(pixels, result,
                   cv::getRotationMatrix2D(cv::Point2f(pixels.size()) / 2, degrees, 1),
                   pixels.size());
    return result;
}

/// Anywhere, with this share of each side.
inline cv::Mat cropOf(const cv::Mat& pixels, double share, Random& random) {
    const cv::Size size(cvRound(pixels.cols * share), cvRound(pixels.rows * share));
    const cv::Point corner{random.below(pixels.cols - size.width + 1),
                           random.below(pixels.rows - size.height + 1)};
    return pixels({corner, size});
}

/// Any of the four, with half of each side.
inline cv::Mat cornerOf(const cv::Mat& pixels, Random& random) {
    const cv::Size size = pixels.size() / 2;
    const cv::Point corner{random.below(2) * size.width, random.below(2) * size.height};
    return pixels({corner, size});
}

inline const std::vector<Edit>& copyEdits() {
    using Pixels = const cv::Mat&;
    static const std::vector<Edit> edits{
        {"resized to 40%", [](Pixels p, Random&) { return scaledBy(p, 0.4, 0.4); }},
        {"JPEG quality 15", [](Pixels p, Random&) { return p; }, 15},
        {"brightened", [](Pixels p, Random&) -> cv::Mat { return p * 1.15 + cv::Scalar::all(12); }},
        {"mirrored", [](Pixels p, Random&) { return mirrorOf(p); }},
        {"turned", turnOf},
        {"tilted", tiltOf},
        {"cropped to 70%", [](Pixels p, Random& r) { return cropOf(p, 0.7, r); }},
        {"a corner of 50%", cornerOf},
        {"cropped, mirrored and turned",
         [](Pixels p, Random& r) { return turnOf(mirrorOf(cropOf(p, 0.7, r)), r); }, 60}};
    return edits;
}

/// The file of an edited copy.
inline Bytes editedCopy(const Image& original, const Edit& edit, Random& random) {
    const cv::Mat pixels = edit.apply(asMat(original), random);
    Image copy({pixels.cols, pixels.rows});
    pixels.copyTo(asMat(copy));
    return encodeJpeg(copy, edit.quality);
}

inline Image workingImageOf(ByteView file) {
    return decodeJpeg(makeWorkingImage(file).jpeg);
}

} // namespace semblance::test
