#pragma once

#include "core/base/matrix.h"
#include "core/image/image.h"

#include <complex>
#include <vector>

namespace semblance {

/// x + iy, in pixels of a working image.
using Point = std::complex<float>;

/// A picture's SIFT keypoints, in a form that matches its mirror image at no further cost.
struct Landmarks {
    static constexpr Index descriptorLength = 128;
    static constexpr Index miniatureSide = 16;
    /// The length of each descriptor.
    static constexpr float unit = 180;

    Size size;
    std::vector<Point> places;
    /// Each keypoint's direction, as long as the keypoint is wide.
    std::vector<Point> frames;
    /// Keypoints × descriptorLength: RootSIFT, in a basis where mirroring the picture keeps the
    /// first half and negates the second.
    MatrixOf<std::int8_t> descriptors;
    /// The whole picture's lightness in a square, with mean 0 and length 1, or all 0 if it is flat.
    Matrix miniature;
};

[[nodiscard]] Landmarks findLandmarks(const Image& image);

} // namespace semblance
