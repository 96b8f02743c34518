#pragma once

#include "core/places/area.h"

#include <cmath>
#include <span>

// Mercator's projection, which keeps the shapes of places at any zoom.
namespace semblance {

/// The world is the unit square, with x to the east and y to the south. It repeats to either side.
struct MapPoint {
    double x = 0;
    double y = 0;

    /// The same place, in the copy of the world that brings it nearest to `otherX`.
    [[nodiscard]] MapPoint beside(double otherX) const { return {x - std::round(x - otherX), y}; }

    friend bool operator==(const MapPoint&, const MapPoint&) = default;
};

struct MapBox {
    MapPoint northWest;
    MapPoint southEast;

    [[nodiscard]] double width() const { return southEast.x - northWest.x; }
    [[nodiscard]] double height() const { return southEast.y - northWest.y; }
    [[nodiscard]] MapPoint centre() const {
        return {northWest.x + width() / 2, northWest.y + height() / 2};
    }
};

/// What lies nearer to a pole than 85° is put on the edge.
[[nodiscard]] MapPoint projected(Position position);
[[nodiscard]] Position unprojected(MapPoint point);

/// The length of the parallel through the point, which is what the square's side stands for there.
[[nodiscard]] double kilometresAround(MapPoint point);

/// The narrowest box, which may reach across the 180th meridian. Without points it is the world.
[[nodiscard]] MapBox boxAround(std::span<const MapPoint> points);

/// What a closed line on the map encloses.
[[nodiscard]] Area areaWithin(std::span<const MapPoint> outline);

} // namespace semblance
