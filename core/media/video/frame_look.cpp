#include "core/media/video/frame_look.h"

#include "core/media/opencv_view.h"
#include "core/media/video/black_bars.h"
#include "core/media/working_image.h"

#include <opencv2/imgproc.hpp>

namespace semblance {
namespace {

constexpr Eigen::Index lookSide = 32;
constexpr Eigen::Index lookRow = lookSide * Image::channels;
/// In levels. A layout that varies less is mostly noise, and is not stretched to full length.
constexpr float noiseLevel = 2;
/// A dark street with a few lamps has more.
constexpr float leastContrast = 4;

void measureLightness(const Image& working, FrameLook& look) {
    cv::Mat grey;
    cv::cvtColor(asMat(working), grey, cv::COLOR_RGB2GRAY);
    cv::Scalar mean;
    cv::Scalar deviation;
    cv::meanStdDev(grey, mean, deviation);
    look.contrast = static_cast<float>(deviation[0]);
    cv::Mat curvature;
    cv::Laplacian(grey, curvature, CV_16S);
    look.detail =
        static_cast<float>(cv::norm(curvature, cv::NORM_L1) / static_cast<double>(grey.total()));
}

void measureColours(const Image& working, FrameLook& look) {
    constexpr Eigen::Index cells = lookSide * lookSide;
    const Image grid = resized(working, {lookSide, lookSide});
    const Eigen::Map<const Eigen::Matrix<std::uint8_t, 3, Eigen::Dynamic>> pixels(
        grid.pixels.data(), 3, cells);
    for (const auto& pixel : pixels.colwise()) {
        look.colours.at(pixel[0] / 64 * 16 + pixel[1] / 64 * 4 + pixel[2] / 64) += 1.0F / cells;
    }
    Eigen::Matrix3Xf colours = pixels.cast<float>();
    const Eigen::Vector3f mean = colours.rowwise().mean();
    look.tint = (mean.array() + noiseLevel) / (mean.sum() + 3 * noiseLevel);
    colours.colwise() -= mean;
    look.layout =
        colours.reshaped() / std::sqrt(colours.squaredNorm() + 3 * cells * noiseLevel * noiseLevel);
}

/// Pictures of one layout in plainly different colours are about as unlike as unrelated ones.
float tintDifferenceOf(const FrameLook& a, const FrameLook& b) {
    constexpr float weight = 4;
    return weight * (a.tint - b.tint).squaredNorm();
}

} // namespace

FrameLook FrameLook::of(const Image& frame, double from, double until) {
    const Rect inside = insideBlackBars(frame);
    const Size size = workingSize({inside.width, inside.height});
    const DecodedPhoto working{resized(cropped(frame, inside), size)};
    FrameLook look{.from = from, .until = until, .jpeg = makeWorkingImage(working).jpeg};
    measureLightness(working.image, look);
    measureColours(working.image, look);
    return look;
}

bool FrameLook::isBlank() const {
    return contrast < leastContrast;
}

float differenceOf(const FrameLook& a, const FrameLook& b) {
    return (a.layout - b.layout).squaredNorm() / 2 + tintDifferenceOf(a, b);
}

float shiftedDifferenceOf(const FrameLook& a, const FrameLook& b) {
    constexpr Eigen::Index reach = lookSide / 8;
    const Eigen::Map<const Eigen::MatrixXf> first(a.layout.data(), lookRow, lookSide);
    const Eigen::Map<const Eigen::MatrixXf> second(b.layout.data(), lookRow, lookSide);
    float least = INFINITY;
    for (Eigen::Index down = -reach; down <= reach; ++down) {
        for (Eigen::Index across = -3 * reach; across <= 3 * reach; across += 3) {
            const auto part = [&](const auto& layout, Eigen::Index sign) {
                return layout.block(std::max<Eigen::Index>(0, sign * across),
                                    std::max<Eigen::Index>(0, sign * down),
                                    lookRow - std::abs(across), lookSide - std::abs(down));
            };
            const auto share = static_cast<float>(part(first, 1).size()) / (lookRow * lookSide);
            least = std::min(least, (part(first, 1) - part(second, -1)).squaredNorm() / share);
        }
    }
    return least / 2 + tintDifferenceOf(a, b);
}

float coarseDifferenceOf(const FrameLook& a, const FrameLook& b) {
    const auto coarse = [](const FrameLook& look) {
        constexpr Eigen::Index side = 8;
        constexpr Eigen::Index cell = lookSide / side;
        Eigen::Matrix3Xf sums = Eigen::Matrix3Xf::Zero(3, side * side);
        for (Eigen::Index i = 0; i < lookSide * lookSide; ++i) {
            sums.col(i / lookSide / cell * side + i % lookSide / cell) +=
                look.layout.segment<3>(3 * i);
        }
        return sums.normalized();
    };
    return (coarse(a) - coarse(b)).squaredNorm() / 2 + tintDifferenceOf(a, b);
}

float colourDifferenceOf(const FrameLook& a, const FrameLook& b) {
    using Shares = Eigen::Map<const Eigen::Vector<float, 64>>;
    return (Shares(a.colours.data()) - Shares(b.colours.data())).lpNorm<1>() / 2;
}

} // namespace semblance
