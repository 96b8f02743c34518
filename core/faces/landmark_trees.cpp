#include "core/faces/landmark_trees.h"

#include "core/faces/dlib_reader.h"

namespace semblance {
namespace {

FacePoint facePointFrom(DlibReader& in) {
    const float x = in.real();
    return {x, in.real()};
}

FivePoints fivePointsFrom(DlibReader& in) {
    [[maybe_unused]] const Index rows = in.integer();
    [[maybe_unused]] const Index columns = in.integer();
    FivePoints points;
    for (FacePoint& point : points) {
        point = facePointFrom(in);
    }
    return points;
}

float brightnessAt(const Image& picture, FacePoint point) {
    const auto x = static_cast<int>(std::lround(point.real()));
    const auto y = static_cast<int>(std::lround(point.imag()));
    if (x < 0 || y < 0 || x >= picture.size.width || y >= picture.size.height) {
        return 0;
    }
    const std::uint8_t* pixel = picture.at(x, y);
    const int grey = (pixel[0] + pixel[1] + pixel[2]) / 3;
    return static_cast<float>(grey);
}

} // namespace

LandmarkTrees::Stage LandmarkTrees::treesFrom(DlibReader& in) {
    const auto requireCount = [&](Index expected) {
        if (in.integer() != expected) {
            throw std::logic_error("a tree of landmarks has another depth");
        }
    };
    Stage stage;
    for (Index trees = in.integer(); trees > 0; --trees) {
        requireCount(leavesOfTree - 1);
        for (Split& split : stage.splits.emplace_back()) {
            split = {static_cast<std::uint16_t>(in.integer()),
                     static_cast<std::uint16_t>(in.integer()), in.real()};
        }
        requireCount(leavesOfTree);
        for (FivePoints& leaf : stage.leaves.emplace_back()) {
            leaf = fivePointsFrom(in);
        }
    }
    return stage;
}

LandmarkTrees::LandmarkTrees(ByteView published) {
    DlibReader in(published);
    [[maybe_unused]] const Index version = in.integer();
    average_ = fivePointsFrom(in);
    stages_.resize(in.integer());
    for (Stage& stage : stages_) {
        stage = treesFrom(in);
    }
    // The anchors and the offsets each come as a list of all stages.
    stages_.resize(in.integer());
    for (Stage& stage : stages_) {
        stage.probes.resize(in.integer());
        for (Probe& probe : stage.probes) {
            probe.anchor = in.integer();
        }
    }
    stages_.resize(in.integer());
    for (Stage& stage : stages_) {
        stage.probes.resize(in.integer());
        for (Probe& probe : stage.probes) {
            probe.offset = facePointFrom(in);
        }
    }
}

void LandmarkTrees::Stage::move(FivePoints& shape, std::span<const float> brightness) const {
    // All trees go down a level together, so that none waits for its own memory.
    std::vector<std::size_t> nodes(splits.size());
    for (std::size_t level = 0; level < depth; ++level) {
        for (std::size_t tree = 0; tree < nodes.size(); ++tree) {
            const Split& split = splits[tree][nodes[tree]];
            const float contrast = brightness[split.first] - brightness[split.second];
            nodes[tree] =
                2 * nodes[tree] + 2 - static_cast<std::size_t>(contrast > split.threshold);
        }
    }
    using Coordinates = Eigen::Array<float, 2 * std::tuple_size_v<FivePoints>, 1>;
    Coordinates sum = Coordinates::Zero();
    for (std::size_t tree = 0; tree < nodes.size(); ++tree) {
        const FivePoints& leaf = leaves[tree][nodes[tree] - (leavesOfTree - 1)];
        sum += Coordinates::Map(reinterpret_cast<const float*>(leaf.data()));
    }
    Coordinates::Map(reinterpret_cast<float*>(shape.data())) += sum;
}

FivePoints LandmarkTrees::operator()(const Image& picture, const FivePoints& guess) const {
    const FaceFrame inPicture = FaceFrame::fitting(average_, guess);
    FivePoints shape = average_;
    std::vector<float> brightness;
    for (const Stage& stage : stages_) {
        // Equations 7 and 8: the probes move with the shape.
        const FacePoint turn = FaceFrame::fitting(average_, shape).step;
        brightness.clear();
        for (const Probe& probe : stage.probes) {
            brightness.push_back(
                brightnessAt(picture, inPicture(shape[probe.anchor] + turn * probe.offset)));
        }
        // Equation 1.
        stage.move(shape, brightness);
    }
    return inPicture(shape);
}

} // namespace semblance
