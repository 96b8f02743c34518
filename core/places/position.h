#pragma once

namespace semblance {

/// In degrees, north and east.
struct Position {
    double latitude = 0;
    double longitude = 0;

    friend bool operator==(const Position&, const Position&) = default;
};

/// Along the Earth's surface, taken as a sphere.
[[nodiscard]] double kilometresBetween(Position a, Position b);

} // namespace semblance
