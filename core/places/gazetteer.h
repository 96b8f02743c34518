#pragma once

#include "core/places/place.h"
#include "core/places/position.h"

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

// What the built-in table of the world knows. Any thread may ask.
namespace semblance {

/// Empty on the open sea.
[[nodiscard]] Place placeAt(Position position);

/// A place as somebody wrote it, with the larger parts that they left out. What is written wins
/// over the position. The country may be written as its ISO code, which becomes its name.
[[nodiscard]] Place completedPlace(Place written, std::optional<Position> position);

/// One part of a Place, such as its town or its country.
struct PlacePart {
    /// The table's own name for it, with what tells it from its namesakes: "Munich, Germany".
    std::string label;
    /// All that it is usually called, as plainWords() gives them. The first is the label's.
    std::vector<std::string> names;
};

/// From the smallest to the largest. A part that the table does not know has only its own name.
[[nodiscard]] std::vector<PlacePart> partsOf(const Place& place);

struct LocatedPlace {
    Place place;
    Position centre;
    std::int64_t people = 0;
};

/// The places that a text such as "Venice" or "Paris, Texas" names, the most populous first.
[[nodiscard]] std::vector<LocatedPlace> placesCalled(std::string_view text, std::size_t most);

/// The centre of its town or district, if the table has that.
[[nodiscard]] std::optional<Position> centreOf(const Place& place);

/// Such as "Europe/Lisbon"; empty on the open sea.
[[nodiscard]] std::string timeZoneAt(Position position);

} // namespace semblance
