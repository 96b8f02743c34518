#pragma once

#include <compare>
#include <string>

namespace semblance {

/// Where a photo was taken, from the smallest part to the largest. Any part may be empty.
struct Place {
    /// A part of a city, a park, an island, or the spot that a person wrote down.
    std::string district;
    std::string town;
    std::string region;
    std::string country;

    [[nodiscard]] bool empty() const { return *this == Place(); }
    /// What a person would call it: the town, or else the smallest part that there is.
    [[nodiscard]] const std::string& name() const;
    /// That name with the country, such as "Milan, Italy".
    [[nodiscard]] std::string text() const;

    friend auto operator<=>(const Place&, const Place&) = default;
};

} // namespace semblance
