#pragma once

#include "core/features/plane.h"

#include <cstdint>

namespace semblance {

/// A plane as filters read it: mirrored at its edges, and in 16-bit fixed point, of which a vector
/// holds twice as many pixels as of floats. The plane's own range spans ±peak.
///
/// With a step of 2 each row holds its even columns and then its odd ones, so that the pixels under
/// one tap are neighbours in memory.
class FixedPlane {
public:
    /// Leaves room for the sum of four pixels.
    static constexpr float peak = 8000;

    /// A pixel stands for offset + unit · pixel.
    struct Scale {
        float offset = 0;
        float unit = 0;
    };

    /// For filters that visit every step-th pixel, 1 or 2, and reach `radius` pixels from it.
    FixedPlane(const Plane& plane, int radius, int step);

    [[nodiscard]] std::ptrdiff_t rows() const { return pixels_.rows(); }
    [[nodiscard]] std::ptrdiff_t cols() const { return cols_; }
    [[nodiscard]] Scale scale() const { return scale_; }
    [[nodiscard]] const std::int16_t* row(std::ptrdiff_t y) const {
        return pixels_.row(mirrored(y, rows()));
    }
    [[nodiscard]] std::ptrdiff_t rowLength() const { return pixels_.cols(); }

    /// Where column x is in a row.
    [[nodiscard]] std::ptrdiff_t column(std::ptrdiff_t x) const {
        x += margin_;
        return step_ == 1 ? x : (x & 1) * phaseLength_ + (x >> 1);
    }

private:
    [[nodiscard]] static std::ptrdiff_t mirrored(std::ptrdiff_t i, std::ptrdiff_t length) {
        while (i < 0 || i >= length) {
            i = i < 0 ? -i : 2 * (length - 1) - i;
        }
        return i;
    }

    std::ptrdiff_t cols_;
    std::ptrdiff_t margin_;
    std::ptrdiff_t step_;
    std::ptrdiff_t phaseLength_;
    Scale scale_;
    PlaneOf<std::int16_t> pixels_;
};

inline constexpr int halvingRadius = 5;

/// Every second pixel, after removing the frequencies that would alias. `plane` has a step of 2 and
/// at least halvingRadius.
[[nodiscard]] Plane halved(const FixedPlane& plane);

} // namespace semblance
