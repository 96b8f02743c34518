#pragma once

#include "core/geometry/alignment.h"
#include "core/media/opencv_view.h"

#include <opencv2/imgproc.hpp>

// Pictures as floats from 0 to 255, for laying one on another.

namespace semblance {

[[nodiscard]] inline cv::Mat greyLevels(const cv::Mat& colours) {
    cv::Mat grey;
    cv::cvtColor(colours, grey, cv::COLOR_RGB2GRAY);
    grey.convertTo(grey, CV_32F);
    return grey;
}

[[nodiscard]] inline cv::Mat greyLevels(const Image& image) {
    return greyLevels(asMat(image));
}

/// The grey of programs that mix the channels as light, before the gamma. `colours` are floats.
[[nodiscard]] inline cv::Mat luminanceOf(const cv::Mat& colours) {
    cv::Mat light;
    cv::transform(colours.mul(colours), light, cv::Matx13f(0.2126F, 0.7152F, 0.0722F));
    cv::sqrt(light, light);
    return light;
}

[[nodiscard]] inline Size sizeOf(const cv::Mat& levels) {
    return {levels.cols, levels.rows};
}

/// By a Gaussian that is cut at three deviations.
[[nodiscard]] inline cv::Mat blurred(const cv::Mat& levels, double sigma) {
    const int width = 2 * std::max(1, cvRound(3 * sigma)) + 1;
    cv::Mat result;
    cv::GaussianBlur(levels, result, {width, width}, sigma);
    return result;
}

/// The mean of the square around each pixel.
[[nodiscard]] inline cv::Mat averaged(const cv::Mat& levels, int side) {
    cv::Mat result;
    cv::blur(levels, result, {side, side});
    return result;
}

[[nodiscard]] inline cv::Mat scaled(const cv::Mat& levels, double factor) {
    cv::Mat result;
    cv::resize(
        levels, result,
        {std::max(1, cvRound(levels.cols * factor)), std::max(1, cvRound(levels.rows * factor))}, 0,
        0, cv::INTER_AREA);
    return result;
}

/// The first picture in the frame of a second, with its edges drawn out where it does not reach.
[[nodiscard]] inline cv::Mat laidOn(const cv::Mat& first, const Framing& framing, Size second,
                                    int interpolation = cv::INTER_LINEAR) {
    cv::Mat laid;
    cv::warpAffine(first, laid, cv::Matx23f(inPixels(framing, sizeOf(first), second).data()),
                   {second.width, second.height}, interpolation, cv::BORDER_REPLICATE);
    return laid;
}

/// A mask of the second picture's pixels that the first covers, less a rim of `inset`.
[[nodiscard]] inline cv::Mat coveredBy(const Framing& framing, Size second, int inset = 0) {
    const Affine transform = inPixels(framing, {1, 1}, second);
    std::vector<cv::Point> corners;
    for (const auto& [x, y] :
         {std::pair(-0.5F, -0.5F), {0.5F, -0.5F}, {0.5F, 0.5F}, {-0.5F, 0.5F}}) {
        const Eigen::Vector2f corner = transform * Eigen::Vector3f(x, y, 1);
        corners.emplace_back(cvRound(corner.x()), cvRound(corner.y()));
    }
    cv::Mat mask = cv::Mat::zeros(second.height, second.width, CV_8U);
    cv::fillConvexPoly(mask, corners, 255);
    cv::erode(mask, mask, {}, {-1, -1}, inset, cv::BORDER_CONSTANT, 0);
    return mask;
}

/// The value that this share of those under the mask lie below; 0 if there are none.
[[nodiscard]] inline float quantileOf(const cv::Mat& values, const cv::Mat& mask, double share) {
    const int stride = 1 + static_cast<int>(std::sqrt(cv::countNonZero(mask)) / 100);
    std::vector<float> sample;
    for (int y = 0; y < values.rows; y += stride) {
        for (int x = 0; x < values.cols; x += stride) {
            if (mask.at<std::uint8_t>(y, x) != 0) {
                sample.push_back(values.at<float>(y, x));
            }
        }
    }
    const auto nth =
        sample.begin() + static_cast<Index>(share * static_cast<double>(sample.size()));
    std::ranges::nth_element(sample, nth);
    return sample.empty() ? 0 : *nth;
}

} // namespace semblance
