#pragma once

#include "core/base/bytes.h"
#include "core/places/place.h"
#include "core/places/position.h"

#include <bit>
#include <cstring>
#include <string>

// The built-in files that scripts/make-places writes. They are read where they lie, so a process
// pays only for the pages that it touches.
namespace semblance::gazetteer {

static_assert(std::endian::native == std::endian::little);

/// Item `index` of an array, which need not be aligned.
template <typename Item>
[[nodiscard]] Item itemOf(ByteView array, std::size_t index) {
    Item item{};
    std::memcpy(&item, array.data() + index * sizeof(Item), sizeof(Item));
    return item;
}

/// Of bytes that begin with the 32-bit offsets of their sections, and of their end.
[[nodiscard]] inline ByteView sectionOf(ByteView bytes, std::size_t index) {
    const auto start = itemOf<std::uint32_t>(bytes, index);
    return bytes.subspan(start, itemOf<std::uint32_t>(bytes, index + 1) - start);
}

/// The sections of places.bin.
enum class Section : std::uint8_t {
    /// 16 bytes each. Towns and districts come last, by row and then from west to east.
    Entries,
    /// Each entry's name, its other names and its codes, with tabs between.
    Text,
    /// The first entry of each tenth of a degree of latitude.
    Rows,
    /// Where each hash of a name starts in `Index`, which holds 24-bit numbers of entries.
    Buckets,
    Index,
    /// For areaAt(), which gives numbers of entries.
    RegionMap,
    LandmarkMap,
    /// One section for each OutlineDetail.
    Outlines
};

[[nodiscard]] ByteView sectionOf(Section section, std::size_t further = 0);

struct Zone {
    /// Its ISO code, in lower case.
    std::string_view country;
    std::string_view name;
};

/// From zones.bin. A zone takes in its country's waters.
[[nodiscard]] std::optional<Zone> zoneAt(Position position);

/// A landmark is a park or an island.
enum class Kind : std::uint8_t { Country, Region, Landmark, Town, District };

/// Anything that has a name.
class Entry {
public:
    explicit Entry(std::uint32_t number) : number_(number) {}

    [[nodiscard]] Kind kind() const;
    /// Itself, or what it lies in, of that kind.
    [[nodiscard]] std::optional<Entry> enclosing(Kind wanted) const;
    [[nodiscard]] Entry country() const;
    /// A region's or a country's is that of its largest town.
    [[nodiscard]] Position centre() const;
    /// To within 5%.
    [[nodiscard]] double population() const;
    /// A position belongs to the entry whose distance, divided by this, is least.
    [[nodiscard]] double pull() const;
    [[nodiscard]] std::string_view name() const;
    /// As plainWords() gives them, that of name() first.
    [[nodiscard]] std::vector<std::string> plainNames() const;
    /// Whether that is one of its plain names, or `#` and one of its codes.
    [[nodiscard]] bool answersTo(std::string_view key) const;
    /// Itself and all that it lies in.
    [[nodiscard]] Place place() const;

    friend auto operator<=>(Entry, Entry) = default;

private:
    [[nodiscard]] Entry parent() const;
    [[nodiscard]] std::string_view text() const;

    std::uint32_t number_;
};

/// Those that answer to it, the most populous first.
[[nodiscard]] std::vector<Entry> entriesCalled(std::string_view key);

/// The towns and districts in a box.
[[nodiscard]] std::vector<Entry> settlementsIn(Position southWest, Position northEast);

/// `map` is RegionMap or LandmarkMap.
[[nodiscard]] std::optional<Entry> entryAt(Section map, Position position);

} // namespace semblance::gazetteer
