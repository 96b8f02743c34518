#include "core/faces/yunet.h"

#include <opencv2/dnn.hpp>

#include <algorithm>

namespace semblance {
namespace {

/// It answers on three grids, whose cells are this many pixels apart.
constexpr std::array yunetStrides{8, 16, 32};

/// Planes of blue, green and red, with black up to whole cells of the coarsest grid.
cv::Mat yunetInputFor(const Image& picture) {
    const auto padded = [](int side) {
        return static_cast<int>(cv::alignSize(side, yunetStrides.back()));
    };
    cv::Mat input(std::vector{1, 3, padded(picture.size.height), padded(picture.size.width)},
                  CV_32F, cv::Scalar(0));
    for (int y = 0; y < picture.size.height; ++y) {
        for (int plane = 0; plane < 3; ++plane) {
            auto* row = input.ptr<float>(0, plane, y);
            const std::uint8_t* colour = picture.at(0, y) + 2 - plane;
            for (int x = 0; x < picture.size.width; ++x) {
                row[x] = colour[Image::channels * x];
            }
        }
    }
    return input;
}

/// What the network says of each cell of one grid. Lengths are in cells.
struct YunetGrid {
    int stride = 0;
    int columns = 0;
    /// Its class, its objectness, its box and its points.
    std::span<const cv::Mat> outputs;

    [[nodiscard]] int cells() const { return static_cast<int>(outputs[0].total()); }

    [[nodiscard]] float confidenceAt(int cell) const {
        return std::sqrt(outputs[0].ptr<float>()[cell] * outputs[1].ptr<float>()[cell]);
    }

    [[nodiscard]] Detection detectionAt(int cell) const {
        const auto scale = static_cast<float>(stride);
        const auto [row, column] = std::div(cell, columns);
        const FacePoint corner(static_cast<float>(column), static_cast<float>(row));
        const float* box = outputs[2].ptr<float>() + std::ptrdiff_t{4} * cell;
        const float* points = outputs[3].ptr<float>() + std::ptrdiff_t{10} * cell;
        Detection found{.middle = scale * (corner + FacePoint(box[0], box[1])),
                        .width = scale * std::exp(box[2]),
                        .height = scale * std::exp(box[3]),
                        .confidence = confidenceAt(cell)};
        for (std::size_t i = 0; i < found.points.size(); ++i) {
            found.points[i] = scale * (corner + FacePoint(points[2 * i], points[2 * i + 1]));
        }
        return found;
    }
};

} // namespace

bool Detection::coincidesWith(const Detection& other) const {
    // Cheek to cheek, two faces share far less of the smaller one's box.
    constexpr float mostShared = 0.5F;
    const auto shared = [](float apart, float one, float another) {
        return std::clamp((one + another) / 2 - std::abs(apart), 0.0F, std::min(one, another));
    };
    const FacePoint apart = middle - other.middle;
    return shared(apart.real(), width, other.width) * shared(apart.imag(), height, other.height) >
           mostShared * std::min(width * height, other.width * other.height);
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

struct Yunet::Graph {
    cv::dnn::Net net;
    std::vector<std::string> outputNames;
};

Yunet::Yunet(ByteView published) : graph_(std::make_unique<Graph>()) {
    graph_->net = cv::dnn::readNetFromONNX(asText(published).data(), published.size());
    for (const int stride : yunetStrides) {
        for (const char* output : {"cls_", "obj_", "bbox_", "kps_"}) {
            graph_->outputNames.push_back(output + std::to_string(stride));
        }
    }
}

Yunet::~Yunet() = default;

std::vector<Detection> Yunet::detect(const Image& picture, float leastConfidence) {
    const cv::Mat input = yunetInputFor(picture);
    std::vector<cv::Mat> outputs;
    graph_->net.setInput(input);
    graph_->net.forward(outputs, graph_->outputNames);

    std::vector<Detection> found;
    for (std::size_t level = 0; level < yunetStrides.size(); ++level) {
        const YunetGrid grid{yunetStrides[level], input.size[3] / yunetStrides[level],
                             std::span(outputs).subspan(4 * level, 4)};
        for (int cell = 0; cell < grid.cells(); ++cell) {
            if (grid.confidenceAt(cell) >= leastConfidence) {
                found.push_back(grid.detectionAt(cell));
            }
        }
    }
    return distinctDetections(std::move(found));
}

} // namespace semblance
