#pragma once

#include "core/media/image.h"

#include <array>

namespace semblance::test {

/// A face of ovals that fills the first 150 × 150 pixels, in front of a plain wall. It is real
/// enough for the detector. bench/faces_peer.py draws the same.
[[nodiscard]] inline Image drawnFace(Size size = {150, 150}) {
    struct Oval {
        std::int64_t x = 0;
        std::int64_t y = 0;
        std::int64_t wide = 0;
        std::int64_t high = 0;
        std::array<int, 3> colour{};
    };
    constexpr std::array<Oval, 10> ovals{{{75, 55, 56, 62, {60, 40, 30}},
                                          {75, 72, 49, 64, {215, 165, 135}},
                                          {51, 38, 14, 3, {80, 55, 40}},
                                          {99, 38, 14, 3, {80, 55, 40}},
                                          {51, 49, 11, 5, {225, 220, 215}},
                                          {99, 49, 11, 5, {225, 220, 215}},
                                          {51, 49, 5, 5, {45, 30, 25}},
                                          {99, 49, 5, 5, {45, 30, 25}},
                                          {75, 83, 11, 4, {160, 110, 90}},
                                          {75, 105, 20, 5, {160, 70, 70}}}};
    const auto squared = [](std::int64_t value) { return value * value; };
    Image picture(size);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            std::array colour{90, 120, 150};
            for (const Oval& oval : ovals) {
                if (squared((x - oval.x) * oval.high) + squared((y - oval.y) * oval.wide) <=
                    squared(oval.wide * oval.high)) {
                    colour = oval.colour;
                }
            }
            for (int channel = 0; channel < 3; ++channel) {
                const int grain = (x * x * 7 + y * y * 13 + x * y + channel * 5) % 17;
                picture.at(x, y)[channel] = static_cast<std::uint8_t>(colour[channel] + grain);
            }
        }
    }
    return picture;
}

} // namespace semblance::test
