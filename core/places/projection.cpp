#include "core/places/projection.h"

#include <algorithm>
#include <numbers>

namespace semblance {
namespace {

constexpr double radiansInDegree = std::numbers::pi / 180;

} // namespace

MapPoint projected(Position position) {
    constexpr double lastLatitude = 85.0511287798;
    const double latitude = std::clamp(position.latitude, -lastLatitude, lastLatitude);
    return {position.longitude / 360 + 0.5,
            0.5 - std::asinh(std::tan(latitude * radiansInDegree)) / (2 * std::numbers::pi)};
}

Position unprojected(MapPoint point) {
    return {std::atan(std::sinh((0.5 - point.y) * 2 * std::numbers::pi)) / radiansInDegree,
            360 * (point.x - 0.5)};
}

double kilometresAround(MapPoint point) {
    constexpr double equator = 40'030;
    return equator * std::cos(unprojected(point).latitude * radiansInDegree);
}

MapBox boxAround(std::span<const MapPoint> points) {
    if (points.empty()) {
        return {{0, 0}, {1, 1}};
    }
    std::vector<double> across(points.size());
    std::ranges::transform(points, across.begin(), &MapPoint::x);
    std::ranges::sort(across);
    const auto [north, south] = std::ranges::minmax(points, {}, &MapPoint::y);
    MapBox box{{across.front(), north.y}, {across.back(), south.y}};
    // It leaves out the widest gap between two of them.
    for (std::size_t i = 1; i < across.size(); ++i) {
        if (across[i - 1] + 1 - across[i] < box.width()) {
            box.northWest.x = across[i];
            box.southEast.x = across[i - 1] + 1;
        }
    }
    return box;
}

Area areaWithin(std::span<const MapPoint> outline) {
    // An Area's edges are straight in degrees, so only short ones are straight on the map too.
    constexpr double longestEdge = 1.0 / 128;
    Area area;
    if (outline.empty()) {
        return area;
    }
    const auto [west, east] = std::ranges::minmax(outline, {}, &MapPoint::x);
    const double worlds = std::floor((west.x + east.x) / 2);
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const MapPoint from = outline[i];
        const MapPoint to = outline[(i + 1) % outline.size()];
        const double slant = std::min(std::abs(to.x - from.x), std::abs(to.y - from.y));
        const int pieces = 1 + static_cast<int>(slant / longestEdge);
        for (int piece = 0; piece < pieces; ++piece) {
            const double along = static_cast<double>(piece) / pieces;
            area.corners.push_back(unprojected(
                {std::lerp(from.x, to.x, along) - worlds, std::lerp(from.y, to.y, along)}));
        }
    }
    return area;
}

} // namespace semblance
