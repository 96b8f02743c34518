#pragma once

#include "core/base/matrix.h"
#include "core/geometry/keypoint_code.h"
#include "core/media/image.h"

#include <complex>
#include <vector>

namespace semblance {

/// x + iy, in pixels of a working image.
using Point = std::complex<float>;

/// A picture's SIFT keypoints, in a form that matches its mirror image at no further cost.
struct Keypoints {
    static constexpr Index miniatureSide = 16;

    Size size;
    std::vector<Point> places;
    /// Each keypoint's direction, as long as the keypoint is wide.
    std::vector<Point> frames;
    std::vector<KeypointCode> codes;
    /// The whole picture's lightness in a square, with mean 0 and length 1, or all 0 if it is flat.
    Matrix miniature;
};

[[nodiscard]] Keypoints findKeypoints(const Image& image);

/// The miniature in each of the eight positions of a square. Each is the one before it, mirrored
/// left to right or else transposed, in turn.
[[nodiscard]] std::array<Matrix, 8> positionsOf(const Matrix& miniature);

/// For each row of 64 values, the sides of 128 fixed planes on which it lies.
[[nodiscard]] std::vector<std::array<std::uint64_t, 2>> sidesOf(const MatrixView& rows);

} // namespace semblance
