#include "core/places/outlines.h"

#include "core/places/area_map.h"
#include "core/places/table.h"

#include <algorithm>
#include <array>
#include <mutex>

namespace semblance {
namespace {

Outline outlineOf(const gazetteer::Shape& shape) {
    using gazetteer::Shape;
    Outline outline{.southWest = {90, 180}, .northEast = {-90, -180}, .isLake = shape.number == 1};
    outline.corners.reserve(shape.cornerCount);
    for (std::size_t i = 0; i < shape.cornerCount; ++i) {
        const auto corner = gazetteer::itemOf<Shape::Corner>(shape.corners, i);
        const double latitude = corner.north * 180 / Shape::steps - 90;
        const double longitude = corner.east * 360 / Shape::steps - 180;
        outline.corners.push_back({latitude, longitude});
        outline.southWest = {std::min(outline.southWest.latitude, latitude),
                             std::min(outline.southWest.longitude, longitude)};
        outline.northEast = {std::max(outline.northEast.latitude, latitude),
                             std::max(outline.northEast.longitude, longitude)};
    }
    return outline;
}

} // namespace

const std::vector<Outline>& worldOutlines(OutlineDetail detail) {
    static std::array<std::vector<Outline>, 3> outlines;
    static std::array<std::once_flag, 3> unpacked;
    const auto level = static_cast<std::size_t>(detail);
    std::call_once(unpacked.at(level), [level] {
        for (ByteView shapes = sectionOf(gazetteer::Section::Outlines, level); !shapes.empty();) {
            outlines[level].push_back(outlineOf(gazetteer::Shape(shapes)));
        }
    });
    return outlines[level];
}

std::vector<TownLabel> largestTownsIn(Position southWest, Position northEast, std::size_t most) {
    using gazetteer::Entry;
    std::vector<std::pair<double, Entry>> towns;
    for (const Entry entry : gazetteer::settlementsIn(southWest, northEast)) {
        if (entry.kind() == gazetteer::Kind::Town) {
            towns.emplace_back(entry.population(), entry);
        }
    }
    const auto last = towns.begin() + static_cast<std::ptrdiff_t>(std::min(most, towns.size()));
    // Equals keep one order, so that their labels do not flicker as a map moves.
    std::partial_sort(towns.begin(), last, towns.end(), std::greater());
    std::vector<TownLabel> labels;
    for (const auto& [population, town] : std::span(towns.begin(), last)) {
        labels.push_back({std::string(town.name()), town.centre()});
    }
    return labels;
}

} // namespace semblance
