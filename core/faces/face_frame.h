#pragma once

#include "core/media/image.h"

#include <array>
#include <complex>

namespace semblance {

/// x + iy in pixels, with the middle of the first pixel at zero. Multiplying turns and scales it.
using FacePoint = std::complex<float>;
using FivePoints = std::array<FacePoint, 5>;

/// Where a cut-out lies in a picture: turned, scaled and shifted.
struct FaceFrame {
    /// What one step to the right in the cut-out is in the picture.
    FacePoint step = 1;
    FacePoint origin;

    /// From the cut-out to the picture.
    [[nodiscard]] FacePoint operator()(FacePoint point) const { return step * point + origin; }
    [[nodiscard]] FivePoints operator()(FivePoints points) const;
    /// The frame of a cut-out that is taken from this one's.
    [[nodiscard]] FaceFrame operator()(const FaceFrame& inner) const {
        return {step * inner.step, (*this)(inner.origin)};
    }

    [[nodiscard]] FaceFrame inverse() const { return {1.0F / step, -origin / step}; }

    /// The one that takes `from` nearest to `to`, by least squares.
    [[nodiscard]] static FaceFrame fitting(const FivePoints& from, const FivePoints& to);
    /// The one that has the middle of a cut-out of that size at `middle`.
    [[nodiscard]] static FaceFrame around(FacePoint middle, FacePoint step, Size size);
};

[[nodiscard]] FacePoint middleOf(Size size);

[[nodiscard]] Image turnedClockwise(const Image& picture, int quarterTurns);

/// Averages where it shrinks. What lies outside the picture is black.
[[nodiscard]] Image cutOut(const Image& picture, const FaceFrame& frame, Size size);

} // namespace semblance
