#pragma once

#include "core/places/table.h"

// From names as people write them to the table's entries.
namespace semblance::gazetteer {

/// The entries that a text is a name of, the most populous first.
[[nodiscard]] std::vector<Entry> entriesWritten(std::string_view text);

/// The countries and regions that a text is a name or a code of.
[[nodiscard]] std::vector<Entry> areasWritten(std::string_view text);

/// Whether it is one of `areas`, or lies in one.
[[nodiscard]] bool liesIn(Entry entry, const std::vector<Entry>& areas);

/// What each part of a Place may be, given its larger parts. The likeliest comes first.
struct Readings {
    explicit Readings(const Place& place);

    std::vector<Entry> countries;
    std::vector<Entry> regions;
    /// People also write a district, such as Brooklyn, as their town.
    std::vector<Entry> towns;
    /// With parks and islands.
    std::vector<Entry> districts;
};

} // namespace semblance::gazetteer
