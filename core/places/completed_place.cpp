#include "core/places/area_map.h"
#include "core/places/gazetteer.h"
#include "core/places/written_place.h"

#include <algorithm>

// Fills in what a written place leaves out.
namespace semblance {
namespace gazetteer {
namespace {

/// People name the town that they stayed in for the photos of a day's outing.
constexpr double outingKilometres = 60;
/// Paris alone means the one in France, but Springfield alone could be any.
constexpr double clearLead = 5;
/// A smaller place that is far from the position is more likely a namesake that the table lacks.
constexpr double wellKnownPopulation = 100'000;

std::optional<Entry> clearlyMeant(const std::vector<Entry>& entries) {
    const auto rivals = [&](Entry other) {
        return other != entries.front() &&
               other.population() * clearLead >= entries.front().population();
    };
    return entries.empty() || std::ranges::any_of(entries, rivals) ? std::nullopt
                                                                   : std::optional(entries.front());
}

std::optional<Entry> firstNear(const std::vector<Entry>& entries, Position position) {
    const auto found = std::ranges::find_if(entries, [&](Entry entry) {
        return kilometresBetween(entry.centre(), position) <= outingKilometres;
    });
    return found != entries.end() ? std::optional(*found) : std::nullopt;
}

/// Whether the larger parts that were written are those of `found`.
bool agreesWith(const Place& found, const Place& written, const Readings& readings) {
    const auto isAmong = [](const std::string& name, const std::vector<Entry>& entries) {
        return entries.empty() ||
               std::ranges::any_of(entries, [&](Entry entry) { return entry.name() == name; });
    };
    return !found.empty() && (written.country.empty() || !readings.countries.empty()) &&
           isAmong(found.country, readings.countries) && isAmong(found.region, readings.regions);
}

/// The place from which to take the parts that are missing.
Place sourceFor(const Place& written, const Readings& readings, std::optional<Position> position) {
    const std::vector<Entry>& smallest = written.town.empty() ? readings.districts : readings.towns;
    const std::optional<Entry> meant = clearlyMeant(smallest);
    if (position && isOnEarth(*position)) {
        if (const auto near = firstNear(readings.towns, *position)) {
            return near->place();
        }
        const bool isElsewhere =
            !written.town.empty() && meant && meant->population() >= wellKnownPopulation;
        if (Place found = placeAt(*position);
            !isElsewhere && agreesWith(found, written, readings)) {
            return found;
        }
    }
    // A spot such as "Old Town" says too little by itself.
    if (meant && (!written.town.empty() || meant->kind() == Kind::Landmark)) {
        return meant->place();
    }
    const std::optional<Entry> region = clearlyMeant(readings.regions);
    return region ? region->place() : Place();
}

} // namespace
} // namespace gazetteer

Place completedPlace(Place written, std::optional<Position> position) {
    if (written.empty()) {
        return position ? placeAt(*position) : written;
    }
    const gazetteer::Readings readings(written);
    if (written.country.size() <= 3 && !readings.countries.empty()) {
        written.country = readings.countries.front().name();
    }
    const Place source = gazetteer::sourceFor(written, readings, position);
    if (written.town.empty() && written.district.empty()) {
        written.district = source.district;
    }
    for (const auto part : {&Place::town, &Place::region, &Place::country}) {
        if ((written.*part).empty()) {
            written.*part = source.*part;
        }
    }
    return written;
}

} // namespace semblance
