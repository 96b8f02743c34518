#include "core/media/video/colour_cube.h"

#include <algorithm>

namespace semblance {
namespace {

/// The codes from one corner to the next. The table then takes 2 MB, and fits the cache.
constexpr unsigned cubeStep = 4;
constexpr unsigned cubeSide = 256 / cubeStep + 1;

} // namespace

ColourCube::ColourCube(CodedColour colour)
    : colour_(colour), corners_(std::size_t{cubeSide} * cubeSide * cubeSide) {
    const CodedColourConverter converter(colour, 8);
    const auto codeOf = [](std::size_t place) {
        return static_cast<std::uint16_t>(place % cubeSide * cubeStep);
    };
    for (std::size_t i = 0; i < corners_.size(); ++i) {
        std::array<std::uint8_t, 3> srgb{};
        converter.convert(
            std::array{codeOf(i / cubeSide / cubeSide), codeOf(i / cubeSide), codeOf(i)}, srgb);
        corners_[i] = srgb[0] | std::uint64_t{srgb[1]} << 16U | std::uint64_t{srgb[2]} << 32U;
    }
}

void ColourCube::apply(Image& image) const {
    constexpr std::array<unsigned, 3> strides{cubeSide * cubeSide, cubeSide, 1};
    constexpr std::uint64_t halves = 0x0001'0001'0001ULL * (cubeStep / 2);
    // Tetrahedral interpolation walks from the near corner to the far one, along the axis with the
    // largest remainder first. A key has that remainder above the axis's stride.
    constexpr unsigned keyUnit = 1U << 16U;
    const std::uint64_t* const corners = corners_.data();
    const std::uint8_t* const end = image.pixels.data() + image.pixels.size();
    for (std::uint8_t* pixel = image.pixels.data(); pixel != end; pixel += Image::channels) {
        const unsigned red = pixel[0] % cubeStep * keyUnit + strides[0];
        const unsigned green = pixel[1] % cubeStep * keyUnit + strides[1];
        const unsigned blue = pixel[2] % cubeStep * keyUnit + strides[2];
        const unsigned first = std::max({red, green, blue});
        const unsigned last = std::min({red, green, blue});
        const unsigned middle = red + green + blue - first - last;
        const unsigned near = pixel[0] / cubeStep * strides[0] + pixel[1] / cubeStep * strides[1] +
                              pixel[2] / cubeStep;
        const unsigned far = near + strides[0] + strides[1] + strides[2];
        const std::uint64_t sum =
            halves + corners[near] * (cubeStep - first / keyUnit) +
            corners[near + first % keyUnit] * (first / keyUnit - middle / keyUnit) +
            corners[far - last % keyUnit] * (middle / keyUnit - last / keyUnit) +
            corners[far] * (last / keyUnit);
        const std::uint64_t mean = sum / cubeStep;
        pixel[0] = static_cast<std::uint8_t>(mean);
        pixel[1] = static_cast<std::uint8_t>(mean >> 16U);
        pixel[2] = static_cast<std::uint8_t>(mean >> 32U);
    }
}

} // namespace semblance
