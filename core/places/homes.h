#pragma once

#include "core/places/position.h"

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace semblance {

/// Where somebody was on a day, counted from any start.
struct Sighting {
    std::int64_t day = 0;
    Position position;
};

/// Where a person has lived over the years. Home is where most days were spent, among the places
/// that come up all through a year. Someone who only takes photos on holiday has none.
class Homes {
public:
    /// They have to be in order of day.
    explicit Homes(std::span<const Sighting> sightings);

    /// The old home and the new one both count for a while around a move.
    [[nodiscard]] std::vector<Position> on(std::int64_t day) const;

private:
    /// A day on which a locality was seen.
    struct Visit {
        std::int64_t day = 0;
        std::size_t locality = 0;

        friend auto operator<=>(const Visit&, const Visit&) = default;
    };

    [[nodiscard]] std::size_t localityOf(Position position);
    [[nodiscard]] std::optional<Position> inYearFrom(std::int64_t first) const;

    /// The first position that was seen in each.
    std::vector<Position> localities_;
    /// In rising order.
    std::vector<Visit> visits_;
};

} // namespace semblance
