#pragma once

#include "core/places/projection.h"

#include <string>

namespace semblance {

/// What is to be drawn of the world inside a box, which may reach into its copies to either side.
struct MapSheet {
    struct Shape {
        std::vector<MapPoint> corners;
        bool isLake = false;
    };
    struct Town {
        std::string name;
        MapPoint point;
    };

    /// In the order to paint them, and cut off at the box.
    std::vector<Shape> shapes;
    /// The most populous first, for each copy of the world.
    std::vector<Town> towns;

    /// With the detail that can be seen when the world is `worldPixels` wide.
    [[nodiscard]] static MapSheet of(const MapBox& box, double worldPixels, std::size_t mostTowns);
};

} // namespace semblance
