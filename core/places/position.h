#pragma once

#include <cmath>

namespace semblance {

/// In degrees, north and east.
struct Position {
    double latitude = 0;
    double longitude = 0;

    friend bool operator==(const Position&, const Position&) = default;
};

[[nodiscard]] inline bool isOnEarth(Position at) {
    return std::abs(at.latitude) <= 90 && std::abs(at.longitude) <= 180;
}

/// Along the Earth's surface, taken as a sphere.
[[nodiscard]] double kilometresBetween(Position a, Position b);

} // namespace semblance
