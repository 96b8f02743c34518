#pragma once

#include "core/places/position.h"

#include <vector>

namespace semblance {

/// What a person has drawn on the map. Its longitudes may run past ±180.
struct Area {
    std::vector<Position> corners;

    [[nodiscard]] bool holds(Position position) const;

    friend bool operator==(const Area&, const Area&) = default;
};

} // namespace semblance
