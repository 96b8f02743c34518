#include "core/places/table.h"

#include "core/base/built_in_file.h"
#include "core/base/plain_words.h"
#include "core/places/area_map.h"

#include <algorithm>
#include <cmath>

SEMBLANCE_BUILT_IN_FILE(builtInPlaces, "places.bin")
SEMBLANCE_BUILT_IN_FILE(builtInZones, "zones.bin")

namespace semblance::gazetteer {
namespace {

constexpr int rowsPerDegree = 10;
constexpr std::uint32_t bucketCount = 1U << 15U;

struct Record {
    float latitude;
    float longitude;
    std::uint32_t text : 24;
    /// In 32nds of a doubling.
    std::uint32_t pull : 8;
    /// A country is its own parent.
    std::uint32_t parent : 20;
    std::uint32_t kind : 4;
    /// In eighths of a doubling.
    std::uint32_t population : 8;
};
static_assert(sizeof(Record) == 16);

Record recordOf(std::uint32_t number) {
    return itemOf<Record>(sectionOf(Section::Entries), number);
}

/// Removes and gives what comes before the first tab.
std::string_view takeField(std::string_view& fields) {
    const std::string_view field = fields.substr(0, fields.find('\t'));
    fields.remove_prefix(std::min(fields.size(), field.size() + 1));
    return field;
}

/// The table spells out the plain form of any other name, since ICU is slow to start.
bool isAscii(std::string_view name) {
    return std::ranges::all_of(name, [](unsigned char byte) { return byte < 0x80; });
}

/// By the hash FNV-1a.
std::uint32_t bucketOf(std::string_view key) {
    std::uint32_t hash = 2166136261U;
    for (const std::uint8_t byte : asBytes(key)) {
        hash = (hash ^ byte) * 16777619U;
    }
    return hash % bucketCount;
}

std::size_t rowOf(double latitude) {
    return static_cast<std::size_t>(
        std::clamp((latitude + 90) * rowsPerDegree, 0.0, 180.0 * rowsPerDegree - 1));
}

} // namespace

ByteView sectionOf(Section section, std::size_t further) {
    return sectionOf(builtInPlaces(), static_cast<std::size_t>(section) + further);
}

std::optional<Zone> zoneAt(Position position) {
    const auto number = areaAt(sectionOf(builtInZones(), 1), position);
    if (!number) {
        return std::nullopt;
    }
    const std::string_view text = asText(sectionOf(sectionOf(builtInZones(), 0), *number));
    return Zone{text.substr(0, 2), text.substr(2)};
}

Kind Entry::kind() const {
    return static_cast<Kind>(recordOf(number_).kind);
}

Entry Entry::parent() const {
    return Entry(recordOf(number_).parent);
}

std::optional<Entry> Entry::enclosing(Kind wanted) const {
    Entry entry = *this;
    while (entry.kind() > wanted) {
        entry = entry.parent();
    }
    return entry.kind() == wanted ? std::optional(entry) : std::nullopt;
}

Entry Entry::country() const {
    return kind() == Kind::Country ? *this : parent().country();
}

Position Entry::centre() const {
    const Record record = recordOf(number_);
    return {record.latitude, record.longitude};
}

double Entry::population() const {
    return std::exp2(recordOf(number_).population / 8.0) - 1;
}

double Entry::pull() const {
    return std::exp2(recordOf(number_).pull / 32.0);
}

std::string_view Entry::text() const {
    const std::size_t start = recordOf(number_).text;
    return asText(sectionOf(Section::Text)).substr(start, recordOf(number_ + 1).text - start);
}

std::string_view Entry::name() const {
    std::string_view fields = text();
    return takeField(fields);
}

std::vector<std::string> Entry::plainNames() const {
    std::vector<std::string> names;
    std::string_view fields = text();
    if (const std::string_view own = takeField(fields); isAscii(own)) {
        names.push_back(plainWords(own));
    }
    while (!fields.empty() && fields.front() != '#') {
        names.emplace_back(takeField(fields));
    }
    return names;
}

bool Entry::answersTo(std::string_view key) const {
    std::string_view fields = text();
    const std::string_view own = takeField(fields);
    while (!fields.empty()) {
        if (takeField(fields) == key) {
            return true;
        }
    }
    return isAscii(own) && plainWords(own) == key;
}

Place Entry::place() const {
    const auto nameOf = [this](Kind part) {
        const std::optional<Entry> entry = enclosing(part);
        return std::string(entry ? entry->name() : "");
    };
    return {.district = nameOf(kind() == Kind::Landmark ? Kind::Landmark : Kind::District),
            .town = nameOf(Kind::Town),
            .region = nameOf(Kind::Region),
            .country = nameOf(Kind::Country)};
}

std::vector<Entry> entriesCalled(std::string_view key) {
    const ByteView buckets = sectionOf(Section::Buckets);
    const ByteView index = sectionOf(Section::Index);
    const std::uint32_t bucket = bucketOf(key);
    std::vector<Entry> entries;
    for (std::size_t at = itemOf<std::uint32_t>(buckets, bucket);
         at < itemOf<std::uint32_t>(buckets, bucket + 1); ++at) {
        std::uint32_t number = 0;
        std::memcpy(&number, &index[3 * at], 3);
        if (Entry(number).answersTo(key)) {
            entries.emplace_back(number);
        }
    }
    std::ranges::stable_sort(entries, std::greater(),
                             [](Entry entry) { return entry.population(); });
    return entries;
}

std::vector<Entry> settlementsIn(Position southWest, Position northEast) {
    std::vector<Entry> entries;
    if (std::isnan(southWest.latitude) || std::isnan(northEast.latitude)) {
        return entries;
    }
    const ByteView rows = sectionOf(Section::Rows);
    for (std::size_t row = rowOf(southWest.latitude); row <= rowOf(northEast.latitude); ++row) {
        auto number = itemOf<std::uint32_t>(rows, row);
        const auto end = itemOf<std::uint32_t>(rows, row + 1);
        for (std::uint32_t limit = end; number < limit;) {
            if (const std::uint32_t middle = (number + limit) / 2;
                recordOf(middle).longitude < southWest.longitude) {
                number = middle + 1;
            } else {
                limit = middle;
            }
        }
        for (; number < end && recordOf(number).longitude <= northEast.longitude; ++number) {
            if (const double latitude = recordOf(number).latitude;
                southWest.latitude <= latitude && latitude <= northEast.latitude) {
                entries.emplace_back(number);
            }
        }
    }
    return entries;
}

std::optional<Entry> entryAt(Section map, Position position) {
    const auto number = areaAt(sectionOf(map), position);
    return number ? std::optional(Entry(*number)) : std::nullopt;
}

} // namespace semblance::gazetteer
