#pragma once

#include "core/media/image.h"

#include <Eigen/Core>
#include <array>

namespace semblance {

/// What is kept of a decoded frame, to compare it with others and perhaps to make it a keyframe.
struct FrameLook {
    /// `frame` is upright, and may have black bars.
    [[nodiscard]] static FrameLook of(const Image& frame, double from, double until);

    /// When it is on the screen.
    double from = 0;
    double until = 0;
    /// The packets suggest a cut just before it.
    bool followsSignOfCut = false;
    /// Its working image, without the bars.
    Bytes jpeg;
    /// The deviation of its lightness, in levels of 255.
    float contrast = 0;
    /// The mean strength of its finest detail, in the same levels. Blur and fades both lower it.
    float detail = 0;
    /// The colours of a coarse grid, row by row, less their means and scaled to about length 1.
    Eigen::VectorXf layout;
    /// The shares of red, green and blue in all of it.
    Eigen::Vector3f tint = Eigen::Vector3f::Zero();
    /// The share of the grid in each of 4 × 4 × 4 colours.
    std::array<float, 64> colours{};

    /// Black, white or all of one colour.
    [[nodiscard]] bool isBlank() const;
};

// These are 0 for the same picture. Unrelated ones have about 1.

/// It takes no notice of a fade.
[[nodiscard]] float differenceOf(const FrameLook& a, const FrameLook& b);
/// The same, when one may be moved by an eighth of its size, as by a hand that holds a camera.
[[nodiscard]] float shiftedDifferenceOf(const FrameLook& a, const FrameLook& b);
/// The same for a grid of 8 × 8, which takes no notice of blur either.
[[nodiscard]] float coarseDifferenceOf(const FrameLook& a, const FrameLook& b);
/// The share of one's colours that the other lacks, wherever they are.
[[nodiscard]] float colourDifferenceOf(const FrameLook& a, const FrameLook& b);

} // namespace semblance
