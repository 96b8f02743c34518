#include "core/features/gist.h"

#include "core/media/opencv_view.h"

#include <numbers>
#include <opencv2/imgproc.hpp>

namespace semblance {
namespace {

constexpr int gistSide = 64;
constexpr int gistMargin = 8;
constexpr int paddedSide = gistSide + 2 * gistMargin;

/// Transfer functions, Gaussian in frequency and in angle, with the authors' widths.
std::vector<cv::Mat2f> gaborBank() {
    constexpr int scales = 4;
    constexpr int angles = 8;
    constexpr float pi = std::numbers::pi_v<float>;
    const auto frequency = [](int i) {
        return static_cast<float>(i < paddedSide / 2 ? i : i - paddedSide) / paddedSide;
    };
    std::vector<cv::Mat2f> bank;
    for (int scale = 0; scale < scales; ++scale) {
        const float centre = 0.3F / std::pow(1.85F, static_cast<float>(scale));
        for (int angle = 0; angle < angles; ++angle) {
            cv::Mat2f& filter = bank.emplace_back(paddedSide, paddedSide);
            for (int i = 0; i < paddedSide * paddedSide; ++i) {
                const float x = frequency(i % paddedSide);
                const float y = frequency(i / paddedSide);
                const float radial = std::hypot(x, y) / centre - 1;
                const float turn = std::remainder(
                    std::atan2(y, x) - pi * static_cast<float>(angle) / angles, 2 * pi);
                filter(i / paddedSide, i % paddedSide) =
                    cv::Vec2f::all(std::exp(-3.5F * radial * radial - 2 * pi * turn * turn));
            }
        }
    }
    return bank;
}

/// The log of the grey level, less its local mean and over its local contrast.
cv::Mat1f prefiltered(const Image& image) {
    constexpr double neighbourhood = 3;
    constexpr double leastContrast = 0.2;
    cv::Mat grey;
    cv::cvtColor(asMat(resized(image, {gistSide, gistSide})), grey, cv::COLOR_RGB2GRAY);
    grey.convertTo(grey, CV_32F, 1, 1);
    cv::log(grey, grey);
    cv::Mat local;
    cv::GaussianBlur(grey, local, {}, neighbourhood);
    grey -= local;
    cv::GaussianBlur(grey.mul(grey), local, {}, neighbourhood);
    cv::sqrt(local, local);
    cv::copyMakeBorder(grey / (local + leastContrast), grey, gistMargin, gistMargin, gistMargin,
                       gistMargin, cv::BORDER_REFLECT);
    return grey;
}

} // namespace

Vector gistOf(const Image& image) {
    constexpr int cells = 4;
    static const std::vector<cv::Mat2f> bank = gaborBank();
    cv::Mat spectrum;
    cv::dft(prefiltered(image), spectrum, cv::DFT_COMPLEX_OUTPUT);
    Vector gist = Vector::Zero(gistLength);
    cv::Mat2f response;
    for (Index first = 0; const cv::Mat2f& filter : bank) {
        cv::idft(spectrum.mul(filter), response, cv::DFT_SCALE);
        for (int y = 0; y < gistSide; ++y) {
            for (int x = 0; x < gistSide; ++x) {
                const cv::Vec2f& value = response(gistMargin + y, gistMargin + x);
                const int cell = y * cells / gistSide * cells + x * cells / gistSide;
                gist[first + cell] += std::sqrt(value.dot(value));
            }
        }
        first += Index{cells} * cells;
    }
    return gist * cells * cells / (gistSide * gistSide);
}

} // namespace semblance
