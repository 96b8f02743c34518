#include "core/base/plain_words.h"
#include "core/places/gazetteer.h"
#include "core/places/written_place.h"

#include <algorithm>

// What places are called, and which places a name means.
namespace semblance {
namespace gazetteer {
namespace {

std::string joinedLabel(std::string_view name, std::string_view around) {
    return std::string(name).append(around.empty() ? "" : ", ").append(around);
}

std::string labelOf(Entry entry) {
    const Entry country = entry.country();
    if (entry == country) {
        return std::string(entry.name());
    }
    if (const auto town = entry.enclosing(Kind::Town); town && town != entry) {
        return joinedLabel(entry.name(), labelOf(*town));
    }
    std::vector<Entry> namesakes = entriesCalled(entry.plainNames().front());
    std::erase_if(namesakes, [&](Entry other) { return other.name() != entry.name(); });
    const auto hasAtHome = [&](auto passes) {
        return std::ranges::any_of(namesakes, [&](Entry other) {
            return other != entry && other.country() == country && passes(other);
        });
    };
    const auto isTown = [](Entry other) { return other.kind() == Kind::Town; };
    const std::optional<Entry> region = entry.enclosing(Kind::Region);
    std::string name(entry.name());
    if (entry.kind() == Kind::Region) {
        // Only its own town goes by the same label; any other names its region.
        const auto isOwnTown = [&](Entry other) {
            return isTown(other) && other.enclosing(Kind::Region) == entry;
        };
        name += hasAtHome(isOwnTown) ? " (region)" : "";
    } else if (entry.kind() == Kind::Landmark) {
        name +=
            hasAtHome([](Entry other) { return other.kind() != Kind::District; }) ? " (area)" : "";
    } else if (region) {
        const auto foremost = std::ranges::find_if(namesakes, isTown);
        const bool isForemost = foremost == namesakes.end() || *foremost == entry;
        const auto isRival = [&](Entry other) {
            return isTown(other) ? !isForemost : other.kind() == Kind::Region && other != region;
        };
        name = hasAtHome(isRival) ? joinedLabel(name, region->name()) : name;
    }
    return joinedLabel(name, country.name());
}

std::optional<Entry> likeliest(const std::vector<Entry>& entries) {
    return entries.empty() ? std::nullopt : std::optional(entries.front());
}

/// Gathers parts from the largest to the smallest, each once.
class PartList {
public:
    void add(std::optional<Entry> entry, const std::string& written = {}) {
        if (entry && std::ranges::find(entries_, *entry) == entries_.end()) {
            entries_.push_back(*entry);
            parts_.push_back({labelOf(*entry), entry->plainNames()});
        } else if (std::string plain = entry ? "" : plainWords(written); !plain.empty()) {
            parts_.push_back({joinedLabel(written, around_), {std::move(plain)}});
        }
    }

    /// The labels of unknown parts end with that of the part that was added last.
    void enter() { around_ = parts_.empty() ? "" : parts_.back().label; }

    [[nodiscard]] std::vector<PlacePart> take() {
        std::ranges::reverse(parts_);
        return std::move(parts_);
    }

private:
    std::vector<Entry> entries_;
    std::vector<PlacePart> parts_;
    std::string around_;
};

} // namespace
} // namespace gazetteer

std::vector<PlacePart> partsOf(const Place& place) {
    using namespace gazetteer;
    const Readings readings(place);
    const std::optional<Entry> district = likeliest(readings.districts);
    const bool isLandmark = district && district->kind() == Kind::Landmark;
    std::optional<Entry> town = likeliest(readings.towns);
    if (district && !isLandmark && !place.town.empty()) {
        town = district->enclosing(Kind::Town);
    }

    PartList parts;
    parts.add(likeliest(readings.countries), place.country);
    parts.enter();
    // A region that the table lacks, such as a county, does not hide the one that it has.
    const bool isSure = town && readings.towns.size() == 1 && !place.country.empty();
    if (town && (isSure || !readings.regions.empty())) {
        parts.add(town->enclosing(Kind::Region));
    } else {
        parts.add(likeliest(readings.regions));
    }
    if (readings.regions.empty()) {
        parts.add(std::nullopt, place.region);
    }
    if (isLandmark) {
        parts.add(district);
    }
    if (town) {
        if (const auto landmark = entryAt(Section::LandmarkMap, town->centre());
            landmark && landmark->country() == town->country()) {
            parts.add(landmark);
        }
        parts.add(town->enclosing(Kind::Town));
    }
    parts.add(town, place.town);
    if (!place.town.empty()) {
        parts.enter();
    }
    parts.add(district, place.district);
    return parts.take();
}

std::vector<LocatedPlace> placesCalled(std::string_view text, std::size_t most) {
    using namespace gazetteer;
    std::size_t comma = text.find(',');
    std::vector<Entry> entries = entriesWritten(text.substr(0, comma));
    while (comma != std::string_view::npos && !entries.empty()) {
        text.remove_prefix(std::min(text.size(), text.find_first_not_of(", ", comma)));
        comma = text.find(',');
        std::string_view part = text.substr(0, comma);
        part = part.substr(0, part.find_last_not_of(' ') + 1);
        std::vector<Entry> around = areasWritten(part);
        std::ranges::copy(entriesWritten(part), std::back_inserter(around));
        std::erase_if(entries, [&](Entry entry) {
            const auto landmark = entryAt(Section::LandmarkMap, entry.centre());
            return !part.empty() && !liesIn(entry, around) &&
                   !(landmark && liesIn(*landmark, around));
        });
    }
    // A region that is named after its town, as Lisbon's is, would only come before that town.
    const std::vector<Entry> all = entries;
    std::erase_if(entries, [&](Entry entry) {
        return entry.kind() <= Kind::Region && std::ranges::any_of(all, [&](Entry town) {
                   return town.kind() == Kind::Town && town.centre() == entry.centre();
               });
    });
    std::vector<LocatedPlace> places;
    for (const Entry entry : entries) {
        if (places.size() < most && entry.centre() != Position()) {
            places.push_back(
                {entry.place(), entry.centre(), static_cast<std::int64_t>(entry.population())});
        }
    }
    return places;
}

std::optional<Position> centreOf(const Place& place) {
    using namespace gazetteer;
    const Readings readings(place);
    std::optional<Entry> entry = likeliest(readings.districts);
    if (!entry || (entry->kind() == Kind::Landmark && !readings.towns.empty())) {
        entry = likeliest(readings.towns);
    }
    return entry ? std::optional(entry->centre()) : std::nullopt;
}

} // namespace semblance
