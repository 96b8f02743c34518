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

LandmarkTrees::Tree LandmarkTrees::treeFrom(DlibReader& in) {
    Tree tree;
    tree.splits.resize(in.integer());
    for (Split& split : tree.splits) {
        split = {static_cast<std::uint16_t>(in.integer()), static_cast<std::uint16_t>(in.integer()),
                 in.real()};
    }
    tree.leaves.resize(in.integer());
    for (FivePoints& leaf : tree.leaves) {
        leaf = fivePointsFrom(in);
    }
    return tree;
}

LandmarkTrees::LandmarkTrees(ByteView published) {
    DlibReader in(published);
    [[maybe_unused]] const Index version = in.integer();
    average_ = fivePointsFrom(in);
    stages_.resize(in.integer());
    for (Stage& stage : stages_) {
        stage.trees.resize(in.integer());
        for (Tree& tree : stage.trees) {
            tree = treeFrom(in);
        }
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

const FivePoints& LandmarkTrees::Tree::leafFor(std::span<const float> brightness) const {
    std::size_t node = 0;
    while (node < splits.size()) {
        const Split& split = splits[node];
        node = 2 * node +
               (brightness[split.first] - brightness[split.second] > split.threshold ? 1 : 2);
    }
    return leaves[node - splits.size()];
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
        for (const Tree& tree : stage.trees) {
            std::ranges::transform(shape, tree.leafFor(brightness), shape.begin(), std::plus());
        }
    }
    return inPicture(shape);
}

} // namespace semblance
