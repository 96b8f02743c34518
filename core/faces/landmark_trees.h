#pragma once

#include "core/faces/face_frame.h"

namespace semblance {

class DlibReader;

/// Kazemi and Sullivan's cascade of regression trees (2014), as Davis King trained it for five
/// points: the outer and inner corner of the eye on the right, those of the other, and the base of
/// the nose.
class LandmarkTrees {
public:
    /// From the content of shape_predictor_5_face_landmarks.dat.
    explicit LandmarkTrees(ByteView published);

    /// Where the points are in the picture. It begins with an average face near `guess`.
    [[nodiscard]] FivePoints operator()(const Image& picture, const FivePoints& guess) const;

private:
    /// It asks whether one probe is brighter than another by more than the threshold.
    struct Split {
        std::uint16_t first = 0;
        std::uint16_t second = 0;
        float threshold = 0;
    };

    /// The children of node n are 2n + 1 and 2n + 2, and the leaves follow the splits.
    static constexpr std::size_t depth = 4;
    static constexpr std::size_t leavesOfTree = 1U << depth;
    using Splits = std::array<Split, leavesOfTree - 1>;
    using Leaves = std::array<FivePoints, leavesOfTree>;

    /// A pixel that is looked at, by its offset from one of the points of the average face.
    struct Probe {
        std::size_t anchor = 0;
        FacePoint offset;
    };

    struct Stage {
        /// For each tree.
        std::vector<Splits> splits;
        std::vector<Leaves> leaves;
        std::vector<Probe> probes;

        /// Adds the leaf that each tree chooses.
        void move(FivePoints& shape, std::span<const float> brightness) const;
    };

    [[nodiscard]] static Stage treesFrom(DlibReader& in);

    FivePoints average_;
    std::vector<Stage> stages_;
};

} // namespace semblance
