#pragma once

#include "core/base/bytes.h"

#include <cstddef>

namespace semblance {

struct Size {
    int width = 0;
    int height = 0;

    [[nodiscard]] int longestSide() const { return width > height ? width : height; }

    friend bool operator==(Size, Size) = default;
};

struct Rect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
};

/// A part of a picture, in fractions of its width and height.
struct Region {
    float x = 0;
    float y = 0;
    float width = 1;
    float height = 1;

    friend bool operator==(const Region&, const Region&) = default;
};

/// Upright 8-bit sRGB, three bytes a pixel, rows without padding.
struct Image {
    static constexpr std::ptrdiff_t channels = 3;

    Size size;
    Bytes pixels;

    Image() = default;
    explicit Image(Size size) : size(size), pixels(channels * size.width * size.height) {}

    [[nodiscard]] std::ptrdiff_t stride() const { return channels * size.width; }
    [[nodiscard]] std::uint8_t* at(int x, int y) { return &pixels[y * stride() + x * channels]; }
    [[nodiscard]] const std::uint8_t* at(int x, int y) const {
        return &pixels[y * stride() + x * channels];
    }
};

/// Averages when it shrinks and interpolates when it enlarges.
[[nodiscard]] Image resized(const Image& image, Size size);
/// `region` must lie inside the image.
[[nodiscard]] Image cropped(const Image& image, Rect region);
/// The largest size of this shape that fits `bounds`, and is no larger than `size`.
[[nodiscard]] Size shrunkToFit(Size size, Size bounds);

} // namespace semblance
