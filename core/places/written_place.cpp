#include "core/places/written_place.h"

#include "core/base/plain_words.h"

#include <algorithm>

namespace semblance::gazetteer {
namespace {

/// No name has more bytes, so a longer text need not be made plain.
constexpr std::size_t longestName = 250;
constexpr std::size_t longestCode = 3;

template <typename Test>
std::vector<Entry> those(std::vector<Entry> entries, Test passes) {
    std::erase_if(entries, [&](Entry entry) { return !passes(entry); });
    return entries;
}

/// A place's own name counts for more than another's name in some other language.
std::vector<Entry> exactFirst(std::vector<Entry> entries, std::string_view text) {
    std::ranges::stable_sort(entries, std::greater(), [&](Entry entry) {
        constexpr double advantage = 20;
        return (1 + entry.population()) * (entry.name() == text ? advantage : 1);
    });
    return entries;
}

} // namespace

std::vector<Entry> entriesWritten(std::string_view text) {
    const std::string key = text.size() <= longestName ? plainWords(text) : "";
    return key.empty() ? std::vector<Entry>() : entriesCalled(key);
}

std::vector<Entry> areasWritten(std::string_view text) {
    std::vector<Entry> areas =
        those(entriesWritten(text), [](Entry entry) { return entry.kind() <= Kind::Region; });
    if (!text.empty() && text.size() <= longestCode) {
        std::ranges::copy(entriesCalled("#" + plainWords(text)), std::back_inserter(areas));
    }
    return areas;
}

bool liesIn(Entry entry, const std::vector<Entry>& areas) {
    return std::ranges::any_of(areas,
                               [&](Entry area) { return entry.enclosing(area.kind()) == area; });
}

Readings::Readings(const Place& place) {
    const std::vector<Entry> large = exactFirst(areasWritten(place.country), place.country);
    countries = those(large, [](Entry area) { return area.kind() == Kind::Country; });
    // Scotland is often written as a country.
    const bool isRegion = countries.empty() && !large.empty();
    if (isRegion) {
        countries = {large.front().country()};
    }
    countries.erase(countries.begin() + (countries.empty() ? 0 : 1), countries.end());
    const auto isInCountry = [&](Entry entry) {
        return place.country.empty() || liesIn(entry, countries);
    };

    regions = exactFirst(
        those(areasWritten(place.region),
              [&](Entry area) { return area.kind() == Kind::Region && isInCountry(area); }),
        place.region);
    if (isRegion && regions.empty()) {
        regions = {large.front()};
    }
    const auto isInRegion = [&](Entry entry) {
        return isInCountry(entry) && (regions.empty() || liesIn(entry, regions));
    };

    towns = exactFirst(
        those(entriesWritten(place.town),
              [&](Entry entry) { return entry.kind() >= Kind::Town && isInRegion(entry); }),
        place.town);
    districts = exactFirst(those(entriesWritten(place.district),
                                 [&](Entry entry) {
                                     // A park may lie in several regions.
                                     return entry.kind() == Kind::Landmark
                                                ? isInCountry(entry)
                                                : entry.kind() == Kind::District &&
                                                      isInRegion(entry) &&
                                                      (place.town.empty() || liesIn(entry, towns));
                                 }),
                           place.district);

    // What placeAt() gives must be read back as it was meant, although a district elsewhere in the
    // region has the town's name, or an island has the district's, as Ibiza in Madrid does.
    if (!place.region.empty()) {
        std::ranges::stable_partition(towns, [&](Entry entry) {
            return entry.kind() == Kind::Town && entry.name() == place.town;
        });
    }
    if (!place.town.empty()) {
        std::ranges::stable_partition(districts,
                                      [](Entry entry) { return entry.kind() == Kind::District; });
    }
}

} // namespace semblance::gazetteer
