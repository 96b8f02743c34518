#pragma once

#include "core/places/position.h"

#include <cstdint>
#include <string>
#include <vector>

// The world as a map draws it.
namespace semblance {

/// Good to about 25, 5 and 1 km.
enum class OutlineDetail : std::uint8_t { Coarse, Medium, Fine };

/// A closed line that does not cross the 180th meridian.
struct Outline {
    std::vector<Position> corners;
    Position southWest;
    Position northEast;
    /// Or else it is a piece of a country.
    bool isLake = false;
};

/// In the order to paint them, so that enclaves and lakes follow what lies around them.
[[nodiscard]] const std::vector<Outline>& worldOutlines(OutlineDetail detail);

struct TownLabel {
    std::string name;
    Position centre;
};

/// The most populous first. The box does not cross the 180th meridian.
[[nodiscard]] std::vector<TownLabel> largestTownsIn(Position southWest, Position northEast,
                                                    std::size_t most);

} // namespace semblance
