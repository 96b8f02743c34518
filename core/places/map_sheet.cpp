#include "core/places/map_sheet.h"

#include "core/places/outlines.h"

#include <algorithm>

namespace semblance {
namespace {

OutlineDetail detailSeenAt(double kilometresInPixel) {
    constexpr double leastForCoarse = 16;
    constexpr double leastForMedium = 3;
    if (kilometresInPixel > leastForCoarse) {
        return OutlineDetail::Coarse;
    }
    return kilometresInPixel > leastForMedium ? OutlineDetail::Medium : OutlineDetail::Fine;
}

/// One step of Sutherland and Hodgman's clipping. It keeps what lies beyond `edge` if `side` is 1,
/// and what lies before it if that is -1.
std::vector<MapPoint> cutOffAt(const std::vector<MapPoint>& corners, double MapPoint::* axis,
                               double edge, double side) {
    std::vector<MapPoint> kept;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const MapPoint from = corners[i > 0 ? i - 1 : corners.size() - 1];
        const MapPoint to = corners[i];
        const bool isInside = side * (to.*axis - edge) >= 0;
        if (isInside != (side * (from.*axis - edge) >= 0)) {
            const double along = (edge - from.*axis) / (to.*axis - from.*axis);
            kept.push_back({std::lerp(from.x, to.x, along), std::lerp(from.y, to.y, along)});
        }
        if (isInside) {
            kept.push_back(to);
        }
    }
    return kept;
}

std::vector<MapPoint> cornersInside(const MapBox& box, const Outline& outline, int world) {
    std::vector<MapPoint> corners;
    corners.reserve(outline.corners.size());
    for (const Position corner : outline.corners) {
        corners.emplace_back(projected(corner)).x += world;
    }
    for (const auto axis : {&MapPoint::x, &MapPoint::y}) {
        corners = cutOffAt(corners, axis, box.northWest.*axis, 1);
        corners = cutOffAt(corners, axis, box.southEast.*axis, -1);
    }
    return corners;
}

} // namespace

MapSheet MapSheet::of(const MapBox& box, double worldPixels, std::size_t mostTowns) {
    const OutlineDetail detail = detailSeenAt(kilometresAround(box.centre()) / worldPixels);
    MapSheet sheet;
    for (auto world = static_cast<int>(std::floor(box.northWest.x)); world < box.southEast.x;
         ++world) {
        const Position southWest =
            unprojected({std::max(0.0, box.northWest.x - world), box.southEast.y});
        const Position northEast =
            unprojected({std::min(1.0, box.southEast.x - world), box.northWest.y});
        for (const Outline& outline : worldOutlines(detail)) {
            if (outline.southWest.latitude <= northEast.latitude &&
                outline.southWest.longitude <= northEast.longitude &&
                outline.northEast.latitude >= southWest.latitude &&
                outline.northEast.longitude >= southWest.longitude) {
                sheet.shapes.push_back({cornersInside(box, outline, world), outline.isLake});
            }
        }
        for (TownLabel& town : largestTownsIn(southWest, northEast, mostTowns)) {
            sheet.towns.push_back({std::move(town.name), projected(town.centre)});
            sheet.towns.back().point.x += world;
        }
    }
    std::erase_if(sheet.shapes, [](const Shape& shape) { return shape.corners.empty(); });
    return sheet;
}

} // namespace semblance
