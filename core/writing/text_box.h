#pragma once

#include "core/media/image.h"

#include <array>
#include <complex>

namespace semblance {

/// In pixels: x + iy, with y downwards. The first pixel's middle is at (0.5, 0.5).
using TextPoint = std::complex<float>;

/// A rectangle around text, at any angle.
struct TextBox {
    TextPoint middle;
    /// The way in which the text is read, with a length of 1.
    TextPoint direction{1, 0};
    float length = 0;
    float height = 0;

    /// From the middle: so far in the direction of reading, and so far towards the letters' feet.
    [[nodiscard]] TextPoint at(float along, float down) const {
        return middle + direction * TextPoint(along, down);
    }
    /// The inverse of at().
    [[nodiscard]] TextPoint placeOf(TextPoint point) const {
        return (point - middle) * std::conj(direction);
    }
    [[nodiscard]] bool contains(TextPoint point) const;
    /// Clockwise from the top left, as the text is read.
    [[nodiscard]] std::array<TextPoint, 4> corners() const;

    /// The same rectangle, read after a clockwise quarter turn.
    [[nodiscard]] TextBox turned() const;
    /// From a picture of one size to the same picture at another.
    [[nodiscard]] TextBox moved(Size from, Size to) const;
};

/// What `box` shows, upright and stretched to `size`. The picture's edge goes on beyond it.
[[nodiscard]] Image stripOf(const Image& picture, const TextBox& box, Size size);

} // namespace semblance
