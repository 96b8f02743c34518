#include "core/search/landmarks.h"

#include "core/base/order.h"
#include "core/image/opencv_view.h"

#include <opencv2/features2d.hpp>
#include <opencv2/imgproc.hpp>

#include <array>
#include <numbers>

namespace semblance {
namespace {

constexpr Index mostLandmarks = 256;

/// The strongest keypoints, taken from each part of the picture in turn, so that a crop of its
/// dullest corner still has some.
std::vector<Index> evenlyChosen(const std::vector<cv::KeyPoint>& keypoints, cv::Size size) {
    constexpr int partsASide = 4;
    const Index count = std::ssize(keypoints);
    const auto stronger = [&](Index a, Index b) {
        return std::pair(-keypoints[a].response, a) < std::pair(-keypoints[b].response, b);
    };
    std::array<std::array<int, partsASide>, partsASide> taken{};
    std::vector<int> turn(count);
    for (const Index i : firstInOrder(count, count, stronger)) {
        const cv::Point place = keypoints[i].pt;
        turn[i] =
            taken.at(place.y * partsASide / size.height).at(place.x * partsASide / size.width)++;
    }
    return firstInOrder(count, mostLandmarks, [&](Index a, Index b) {
        return turn[a] != turn[b] ? turn[a] < turn[b] : stronger(a, b);
    });
}

/// SIFT has 4 rows of 4 cells of 8 directions. A mirror reverses the rows and the directions, so
/// it swaps the values in pairs: their sums stay and their differences change sign.
Vector inMirrorBasis(const Vector& sift) {
    constexpr Index half = Landmarks::descriptorLength / 2;
    const Vector roots = sift.cwiseSqrt().normalized();
    Vector result(2 * half);
    for (Index i = 0; i < half; ++i) {
        const Index row = i / 32;
        const Index cell = i / 8 % 4;
        const Index partner = (3 - row) * 32 + cell * 8 + (8 - i % 8) % 8;
        result[i] = roots[i] + roots[partner];
        result[half + i] = roots[i] - roots[partner];
    }
    return result / std::numbers::sqrt2_v<float>;
}

Matrix miniatureOf(const cv::Mat& grey) {
    constexpr int side = Landmarks::miniatureSide;
    // In grey levels.
    constexpr float leastContrast = 1;
    cv::Mat levels;
    grey.convertTo(levels, CV_32F);
    Matrix miniature(side, side);
    cv::resize(levels, cv::Mat(side, side, CV_32F, miniature.data()), {side, side}, 0, 0,
               cv::INTER_AREA);
    miniature.array() -= miniature.mean();
    if (miniature.norm() < leastContrast * side) {
        return Matrix::Zero(side, side);
    }
    return miniature.normalized();
}

} // namespace

Landmarks findLandmarks(const Image& image) {
    // SIFT doubles its input, and the finest keypoints, which cost most, seldom outlast an edit.
    constexpr double shrinking = 0.75;
    constexpr double faintestContrast = 0.015;
    cv::Mat grey;
    cv::cvtColor(asMat(image), grey, cv::COLOR_RGB2GRAY);
    cv::Mat small;
    cv::resize(grey, small, {}, shrinking, shrinking, cv::INTER_AREA);
    std::vector<cv::KeyPoint> keypoints;
    cv::Mat sift;
    cv::SIFT::create(0, 3, faintestContrast)
        ->detectAndCompute(small, cv::noArray(), keypoints, sift);

    const std::vector<Index> chosen = evenlyChosen(keypoints, small.size());
    Landmarks landmarks{.size = image.size, .miniature = miniatureOf(grey)};
    landmarks.descriptors.resize(std::ssize(chosen), Landmarks::descriptorLength);
    const auto scale = static_cast<float>(1 / shrinking);
    for (Index row = 0; const Index i : chosen) {
        const cv::KeyPoint& keypoint = keypoints[i];
        // OpenCV's doubling leaves its keypoints a quarter of a pixel down and to the right.
        landmarks.places.push_back(Point(keypoint.pt.x + 0.25F, keypoint.pt.y + 0.25F) * scale -
                                   Point(0.5F, 0.5F));
        landmarks.frames.push_back(
            std::polar(keypoint.size * scale, keypoint.angle * std::numbers::pi_v<float> / 180));
        const Vector descriptor = inMirrorBasis(
            Eigen::Map<const Vector>(sift.ptr<float>(static_cast<int>(i)), sift.cols));
        landmarks.descriptors.row(row++) =
            (descriptor.array() * Landmarks::unit).round().min(127).max(-127).cast<std::int8_t>();
    }
    return landmarks;
}

} // namespace semblance
