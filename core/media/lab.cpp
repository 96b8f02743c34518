#include "core/media/lab.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace semblance {
namespace {

// Linear sRGB to XYZ, each row divided by the white point's.
constexpr std::array<std::array<float, 3>, 3> rgbToXyz{{{0.433953F, 0.376219F, 0.189828F},
                                                        {0.212671F, 0.715160F, 0.072169F},
                                                        {0.017758F, 0.109477F, 0.872765F}}};
constexpr std::array<std::array<float, 3>, 3> xyzToRgb{{{3.079933F, -1.537150F, -0.542782F},
                                                        {-0.921235F, 1.875991F, 0.045244F},
                                                        {0.052891F, -0.204043F, 1.151152F}}};
constexpr float knee = 6.0F / 29;
constexpr float toeOffset = 4.0F / 29;

float compress(float t) {
    return t > knee * knee * knee ? std::cbrt(t) : t / (3 * knee * knee) + toeOffset;
}

float expand(float f) {
    return f > knee ? f * f * f : 3 * knee * knee * (f - toeOffset);
}

float toLinear(float value) {
    return value > 0.04045F ? std::pow((value + 0.055F) / 1.055F, 2.4F) : value / 12.92F;
}

std::uint8_t toByte(float linear) {
    const float value =
        linear > 0.0031308F ? 1.055F * std::pow(linear, 1 / 2.4F) - 0.055F : 12.92F * linear;
    return static_cast<std::uint8_t>(std::lround(255 * std::clamp(value, 0.0F, 1.0F)));
}

/// Both curves as tables: the conversion runs on every pixel of every photo.
struct LabTables {
    static constexpr int steps = 1 << 15;

    /// For each channel and byte, its part of X, Y and Z in table steps.
    std::array<std::array<Eigen::Array4f, 256>, 3> xyz;
    std::array<float, steps + 2> compressed{};

    LabTables() {
        for (int channel = 0; channel < 3; ++channel) {
            const Eigen::Array4f column(rgbToXyz[0][channel], rgbToXyz[1][channel],
                                        rgbToXyz[2][channel], 0);
            for (int byte = 0; byte < 256; ++byte) {
                xyz[channel][byte] = column * steps * toLinear(static_cast<float>(byte) / 255);
            }
        }
        for (int step = 0; step < std::ssize(compressed); ++step) {
            compressed[step] = compress(static_cast<float>(step) / steps);
        }
    }
};

} // namespace

LabImage toLab(const Image& image) {
    static const LabTables tables;
    const auto [width, height] = image.size;
    LabImage lab{Matrix(height, width), Matrix(height, width), Matrix(height, width)};
    const std::uint8_t* rgb = image.pixels.data();
    for (Index i = 0; i < lab.lightness.size(); ++i, rgb += Image::channels) {
        const Eigen::Array4i step =
            (tables.xyz[0][rgb[0]] + tables.xyz[1][rgb[1]] + tables.xyz[2][rgb[2]] + 0.5F)
                .cast<int>();
        const float y = tables.compressed[step[1]];
        lab.lightness(i) = 1.16F * y - 0.16F;
        lab.a(i) = 5 * (tables.compressed[step[0]] - y);
        lab.b(i) = 2 * (y - tables.compressed[step[2]]);
    }
    return lab;
}

Image toImage(const LabImage& lab) {
    // A table, since the Network page converts several pictures at every click.
    static const auto bytes = [] {
        std::array<std::uint8_t, LabTables::steps + 1> table{};
        for (int step = 0; step <= LabTables::steps; ++step) {
            table.at(step) = toByte((static_cast<float>(step) + 0.5F) / LabTables::steps);
        }
        return table;
    }();
    Image image({static_cast<int>(lab.a.cols()), static_cast<int>(lab.a.rows())});
    std::uint8_t* rgb = image.pixels.data();
    for (Index i = 0; i < lab.lightness.size(); ++i) {
        const float f = (lab.lightness(i) + 0.16F) / 1.16F;
        const float x = expand(f + lab.a(i) / 5);
        const float y = expand(f);
        const float z = expand(f - lab.b(i) / 2);
        for (const auto& row : xyzToRgb) {
            const float linear =
                std::min(1.0F, std::max(0.0F, row[0] * x + row[1] * y + row[2] * z));
            *rgb++ = bytes[static_cast<std::size_t>(linear * LabTables::steps)];
        }
    }
    return image;
}

} // namespace semblance
