#include "core/writing/text_finder.h"

#include <numbers>
#include <opencv2/imgproc.hpp>

namespace semblance {
namespace {

// These three are near PaddleOCR's own. Others did no better on receipts and street scenes.
constexpr float leastInCore = 0.25F;
constexpr float leastScoreOfCore = 0.45F;
constexpr float coreExpansion = 1.5F;
/// In pixels. Anything thinner is a speck.
constexpr float thinnestCore = 2;

/// A tile takes about 50 MB.
constexpr int largestTileSide = 768;
/// Each tile sees this far into its neighbours, so that a line goes on across the seam.
constexpr int tileMargin = TextDetector::sideStep;

struct TileSpan {
    /// What the detector sees.
    int first = 0;
    int length = 0;
    /// The part of that whose answer is kept.
    int firstKept = 0;
    int lengthKept = 0;
};

/// Of nearly equal lengths.
std::vector<TileSpan> tileSpansOver(int side) {
    constexpr int step = TextDetector::sideStep;
    constexpr int mostKept = largestTileSide - 2 * tileMargin;
    const int count = side <= largestTileSide + tileMargin ? 1 : (side + mostKept - 1) / mostKept;
    std::vector<TileSpan> spans;
    for (int i = 0; i < count; ++i) {
        const int from = side / step * i / count * step;
        const int to = side / step * (i + 1) / count * step;
        const int first = std::max(0, from - tileMargin);
        spans.push_back({first, std::min(side, to + tileMargin) - first, from, to - from});
    }
    return spans;
}

Matrix probabilitiesByTiles(const TextDetector& detector, const Image& picture, const Job& job) {
    Matrix all(picture.size.height, picture.size.width);
    for (const TileSpan y : tileSpansOver(picture.size.height)) {
        for (const TileSpan x : tileSpansOver(picture.size.width)) {
            all.block(y.firstKept, x.firstKept, y.lengthKept, x.lengthKept) =
                detector(cropped(picture, {x.first, y.first, x.length, y.length}), job)
                    .block(y.firstKept - y.first, x.firstKept - x.first, y.lengthKept,
                           x.lengthKept);
        }
    }
    return all;
}

float meanWithin(const cv::Mat& values, const std::vector<cv::Point>& outline) {
    const cv::Rect bounds = cv::boundingRect(outline);
    cv::Mat inside = cv::Mat::zeros(bounds.size(), CV_8U);
    cv::fillPoly(inside, std::vector{outline}, 1, cv::LINE_8, 0, -bounds.tl());
    return static_cast<float>(cv::mean(values(bounds), inside)[0]);
}

} // namespace

std::vector<FoundBox> boxesAroundCores(const Matrix& probabilities) {
    const cv::Mat values(static_cast<int>(probabilities.rows()),
                         static_cast<int>(probabilities.cols()), CV_32F,
                         const_cast<float*>(probabilities.data()));
    std::vector<std::vector<cv::Point>> outlines;
    cv::findContours(values > leastInCore, outlines, cv::RETR_EXTERNAL, cv::CHAIN_APPROX_SIMPLE);
    std::vector<FoundBox> found;
    for (const std::vector<cv::Point>& outline : outlines) {
        // It passes through the middles of the outermost pixels.
        const cv::RotatedRect core = cv::minAreaRect(outline);
        const float length = core.size.width + 1;
        const float height = core.size.height + 1;
        const float score =
            std::min(length, height) > thinnestCore ? meanWithin(values, outline) : 0;
        if (score < leastScoreOfCore) {
            continue;
        }
        // Liao et al.'s equation 10, for both sides at once.
        const float growth = coreExpansion * length * height / (length + height);
        const TextBox box{{core.center.x + 0.5F, core.center.y + 0.5F},
                          std::polar(1.F, core.angle * std::numbers::pi_v<float> / 180),
                          length + growth,
                          height + growth};
        found.push_back({length >= height ? box : box.turned(), score});
    }
    std::ranges::stable_sort(found, std::greater(),
                             [](const FoundBox& one) { return one.box.length; });
    return found;
}

std::vector<FoundBox> findTextBoxes(const TextDetector& detector, const Image& picture, Size size,
                                    const Job& job) {
    const auto inSteps = [](int side) {
        constexpr int step = TextDetector::sideStep;
        return std::max(step, (side + step / 2) / step * step);
    };
    const Size seen{inSteps(size.width), inSteps(size.height)};
    std::vector<FoundBox> found =
        boxesAroundCores(probabilitiesByTiles(detector, resized(picture, seen), job));
    for (FoundBox& one : found) {
        one.box = one.box.moved(seen, picture.size);
    }
    return found;
}

} // namespace semblance
