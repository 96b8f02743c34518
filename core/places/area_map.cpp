#include "core/places/area_map.h"

#include "core/places/table.h"

#include <algorithm>
#include <cmath>

namespace semblance::gazetteer {
namespace {

constexpr int degreesPerTile = 2;
constexpr int tileColumns = 360 / degreesPerTile;
constexpr int tileRows = 180 / degreesPerTile;

/// By whether a ray to the east crosses it an odd number of times.
bool shapeHolds(const Shape& shape, double east, double north) {
    bool inside = false;
    auto from = itemOf<Shape::Corner>(shape.corners, shape.cornerCount - 1U);
    for (std::size_t i = 0; i < shape.cornerCount; ++i) {
        const auto to = itemOf<Shape::Corner>(shape.corners, i);
        if ((from.north > north) != (to.north > north) &&
            east < from.east +
                       (north - from.north) * (to.east - from.east) / (to.north - from.north)) {
            inside = !inside;
        }
        from = to;
    }
    return inside;
}

} // namespace

Shape::Shape(ByteView& shapes)
    : number(itemOf<std::uint16_t>(shapes, 0)),
      cornerCount(itemOf<std::uint16_t>(shapes, 1)),
      corners(shapes.subspan(4, cornerCount * sizeof(Corner))) {
    shapes = shapes.subspan(4 + corners.size());
}

std::optional<std::uint16_t> areaAt(ByteView map, Position position) {
    if (!isOnEarth(position)) {
        return std::nullopt;
    }
    const double east = (position.longitude + 180) / degreesPerTile;
    const double north = (position.latitude + 90) / degreesPerTile;
    const int column = std::min(static_cast<int>(east), tileColumns - 1);
    const int row = std::min(static_cast<int>(north), tileRows - 1);
    // Shapes are cut at the edges of their tile, so a position on an edge is moved inside.
    const auto inTile = [](double part) {
        return std::clamp(part * Shape::steps, 0.5, Shape::steps - 0.5);
    };
    for (ByteView shapes = sectionOf(map, row * tileColumns + column); !shapes.empty();) {
        if (const Shape shape(shapes);
            shapeHolds(shape, inTile(east - column), inTile(north - row))) {
            return shape.number;
        }
    }
    return std::nullopt;
}

} // namespace semblance::gazetteer
