#include "core/faces/yunet.h"

#include <algorithm>

namespace semblance {
namespace {

float confidenceOfCell(const float* cell) {
    const auto odds = [&](Index channel) { return 1 + std::exp(-cell[channel]); };
    return 1 / std::sqrt(odds(YunetNetwork::faceChannel) * odds(YunetNetwork::objectChannel));
}

/// `frame` leads from lengths in cells, counted from this one's corner, to the picture.
Detection detectionOfCell(const float* cell, const FaceFrame& frame) {
    const float* box = cell + YunetNetwork::boxChannel;
    const float* points = cell + YunetNetwork::pointsChannel;
    Detection found{.middle = frame(FacePoint(box[0], box[1])),
                    .width = frame.step.real() * std::exp(box[2]),
                    .height = frame.step.real() * std::exp(box[3]),
                    .confidence = confidenceOfCell(cell)};
    for (std::size_t i = 0; i < found.points.size(); ++i) {
        found.points[i] = frame(FacePoint(points[2 * i], points[2 * i + 1]));
    }
    return found;
}

std::vector<Detection> distinctDetections(std::vector<Detection> detections) {
    std::ranges::stable_sort(detections, std::greater(), &Detection::confidence);
    std::vector<Detection> kept;
    for (const Detection& next : detections) {
        if (std::ranges::none_of(kept, [&](const Detection& d) { return d.coincidesWith(next); })) {
            kept.push_back(next);
        }
    }
    return kept;
}

} // namespace

bool Detection::coincidesWith(const Detection& other) const {
    // Cheek to cheek, two faces share far less of the smaller one's box.
    constexpr float mostShared = 0.5F;
    // A far smaller face may stand in front of a large one.
    constexpr float mostTimesTheArea = 9;
    const auto shared = [](float apart, float one, float another) {
        return std::clamp((one + another) / 2 - std::abs(apart), 0.0F, std::min(one, another));
    };
    const FacePoint apart = middle - other.middle;
    const auto [less, more] = std::minmax({width * height, other.width * other.height});
    return more < mostTimesTheArea * less &&
           shared(apart.real(), width, other.width) * shared(apart.imag(), height, other.height) >
               mostShared * less;
}

std::vector<Detection> Yunet::detect(const Image& picture, float leastConfidence) const {
    const std::vector<FeatureMaps> grids = network_(picture);
    std::vector<Detection> found;
    for (std::size_t level = 0; level < grids.size(); ++level) {
        const auto stride = static_cast<float>(YunetNetwork::strides[level]);
        for (Index y = 0; y < grids[level].height; ++y) {
            for (Index x = 0; x < grids[level].width; ++x) {
                if (const float* cell = grids[level].at(x, y).data();
                    confidenceOfCell(cell) >= leastConfidence) {
                    const FacePoint corner(static_cast<float>(x), static_cast<float>(y));
                    found.push_back(detectionOfCell(cell, {stride, stride * corner}));
                }
            }
        }
    }
    return distinctDetections(std::move(found));
}

} // namespace semblance
