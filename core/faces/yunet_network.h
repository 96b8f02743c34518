#pragma once

#include "core/media/image.h"
#include "core/nn/feature_maps.h"

#include <array>

namespace semblance {

/// The layers of Wu, Peng and Yu's YuNet (2023). OpenCV could run them, but its module for networks
/// needs a libprotobuf, and that crashes at the start beside the one inside Debian's SentencePiece.
class YunetNetwork {
public:
    /// It answers on three grids, whose cells are this many pixels apart.
    static constexpr std::array strides{8, 16, 32};

    /// Where each answer begins among a cell's channels: the logit of a face, the box's middle and
    /// the logarithms of its sides, the logit of an object, and five points. Lengths are in cells.
    static constexpr Index faceChannel = 0;
    static constexpr Index boxChannel = 1;
    static constexpr Index objectChannel = 5;
    static constexpr Index pointsChannel = 6;

    /// From the content of face_detection_yunet_2023mar.onnx.
    explicit YunetNetwork(ByteView published);

    /// The grids, from fine to coarse, of the picture with black up to whole cells of the last.
    [[nodiscard]] std::vector<FeatureMaps> operator()(const Image& picture) const;

private:
    /// The paper's DWUnit: it mixes the channels of each cell, and then filters each channel.
    struct Unit {
        /// Inputs × outputs
        Matrix mix;
        Vector mixBias;
        /// 9 × outputs
        Matrix taps;
        Vector bias;
        bool rectifies = true;

        [[nodiscard]] FeatureMaps operator()(const FeatureMaps& in) const;
    };

    [[nodiscard]] FeatureMaps stemOf(const Image& picture) const;

    /// (3 × 3 × red, green and blue) × outputs
    Matrix stem_;
    Vector stemBias_;
    /// The backbone's, and then the neck's from coarse to fine.
    std::vector<Unit> units_;
    std::vector<Unit> heads_;
};

} // namespace semblance
