#pragma once

#include "core/base/bytes.h"
#include "core/places/position.h"

namespace semblance::gazetteer {

/// A closed line. It is stored as its number, a count and that many corners.
struct Shape {
    /// From 0 to `steps` across the tile or the world.
    struct Corner {
        std::uint16_t east;
        std::uint16_t north;
    };
    static constexpr double steps = 65535;

    /// Removes the first of `shapes`.
    explicit Shape(ByteView& shapes);

    std::uint16_t number;
    std::uint16_t cornerCount;
    ByteView corners;
};

/// The number of the first shape that holds the position. `map` has a section of shapes for each
/// tile of two degrees, from the south-west, so only a few corners are looked at.
[[nodiscard]] std::optional<std::uint16_t> areaAt(ByteView map, Position position);

} // namespace semblance::gazetteer
