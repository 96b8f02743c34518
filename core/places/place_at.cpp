#include "core/places/gazetteer.h"
#include "core/places/table.h"

#include <algorithm>
#include <cmath>
#include <numbers>

// From a position to its place.
namespace semblance {
namespace gazetteer {
namespace {

constexpr double kilometresPerDegreeNorth = 111.2;
/// A photo from an hour's walk outside a village is still said to be from there.
constexpr double outskirtsKilometres = 6;
/// About as far as the largest cities reach.
constexpr double farthestKilometres = 30;
/// Where the outlines of regions do not say, a town this far away may.
constexpr double wildernessKilometres = 250;
/// People to a square kilometre, as is usual for a whole town and for an inner city.
constexpr double townDensity = 3000;
constexpr double districtDensity = 8000;
/// A few streets, within which even the smallest district is named.
constexpr double streetsKilometres = 0.5;
/// A city is better known than the island or park that it lies in.
constexpr double cityPopulation = 50'000;

struct Neighbour {
    Entry entry;
    double kilometres;

    [[nodiscard]] double remoteness() const { return kilometres / entry.pull(); }
    [[nodiscard]] bool reaches(double margin, double density) const {
        return kilometres <= margin + std::sqrt(entry.population() / density / std::numbers::pi);
    }
};

/// The towns and districts of that country. So near, the Earth can be taken as flat.
std::vector<Neighbour> neighboursOf(Position position, Entry country, double kilometres) {
    const double shrink = std::max(0.01, std::cos(position.latitude * std::numbers::pi / 180));
    const double height = kilometres / kilometresPerDegreeNorth;
    const double width = height / shrink;
    std::vector<Neighbour> neighbours;
    for (const double longitude :
         {position.longitude, position.longitude - std::copysign(360, position.longitude)}) {
        if (std::abs(longitude) - width > 180) {
            continue;
        }
        for (const Entry entry : settlementsIn({position.latitude - height, longitude - width},
                                               {position.latitude + height, longitude + width})) {
            if (entry.country() == country) {
                const double north = entry.centre().latitude - position.latitude;
                const double east = (entry.centre().longitude - longitude) * shrink;
                neighbours.push_back(
                    {entry, kilometresPerDegreeNorth * std::sqrt(north * north + east * east)});
            }
        }
    }
    return neighbours;
}

template <typename Test>
std::optional<Entry> leastRemote(const std::vector<Neighbour>& neighbours, Test passes) {
    const Neighbour* best = nullptr;
    double least = HUGE_VAL;
    for (const Neighbour& neighbour : neighbours) {
        if (const double remoteness = neighbour.remoteness();
            remoteness < least && passes(neighbour)) {
            best = &neighbour;
            least = remoteness;
        }
    }
    return best != nullptr ? std::optional(best->entry) : std::nullopt;
}

/// The zones have the better borders, but leave out most of Antarctica.
std::optional<Entry> countryAt(Position position) {
    if (const std::optional<Zone> zone = zoneAt(position)) {
        for (const Entry entry : entriesCalled("#" + std::string(zone->country))) {
            if (entry.kind() == Kind::Country) {
                return entry;
            }
        }
    }
    const std::optional<Entry> region = entryAt(Section::RegionMap, position);
    return region ? std::optional(region->country()) : std::nullopt;
}

/// The town itself, unless one of its districts is nearer than its centre.
Entry partOfTownAt(Position position, Entry town, const std::vector<Neighbour>& neighbours) {
    const double farthest = std::max(streetsKilometres, kilometresBetween(position, town.centre()));
    const auto holdsIt = [&](const Neighbour& one) {
        return one.kilometres <= farthest && one.entry.kind() == Kind::District &&
               one.reaches(streetsKilometres, districtDensity) &&
               one.entry.enclosing(Kind::Town) == town;
    };
    return leastRemote(neighbours, holdsIt).value_or(town);
}

/// The smallest entry of that country that the position belongs to.
Entry smallestAt(Position position, Entry country) {
    std::vector<Neighbour> neighbours = neighboursOf(position, country, farthestKilometres);
    if (const auto nearest = leastRemote(neighbours, [](const Neighbour& one) {
            return one.reaches(outskirtsKilometres, townDensity);
        })) {
        return partOfTownAt(position, nearest->enclosing(Kind::Town).value_or(*nearest),
                            neighbours);
    }
    if (const auto region = entryAt(Section::RegionMap, position);
        region && region->kind() == Kind::Region && region->country() == country) {
        return *region;
    }
    if (neighbours.empty()) {
        neighbours = neighboursOf(position, country, wildernessKilometres);
    }
    const auto nearest = std::ranges::min_element(neighbours, {}, &Neighbour::kilometres);
    return nearest == neighbours.end() ? country
                                       : nearest->entry.enclosing(Kind::Region).value_or(country);
}

} // namespace
} // namespace gazetteer

Place placeAt(Position position) {
    using namespace gazetteer;
    const std::optional<Entry> country = countryAt(position);
    if (!country) {
        return {};
    }
    const Entry smallest = smallestAt(position, *country);
    Place place = smallest.place();
    const bool isCity = smallest.kind() == Kind::Town && smallest.population() >= cityPopulation;
    if (const auto landmark = entryAt(Section::LandmarkMap, position);
        landmark && landmark->country() == country && place.district.empty() && !isCity) {
        place.district = landmark->name();
    }
    return place;
}

std::string timeZoneAt(Position position) {
    const auto zone = gazetteer::zoneAt(position);
    return std::string(zone ? zone->name : "");
}

} // namespace semblance
