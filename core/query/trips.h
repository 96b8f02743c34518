#pragma once

#include "core/base/job.h"
#include "core/collection/catalogue.h"
#include "core/places/projection.h"

namespace semblance {

/// Days in a row that were spent away from home.
struct Trip {
    /// Such as "Venice", "Tuscany" or "Spain and Portugal".
    std::string name;
    /// Of whole days.
    Period period;
    /// In the order in which they were taken. Those without a position are among them.
    std::vector<PhotoId> photos;
    /// Around those with a position.
    MapBox box;
};

/// The latest first. Only photos whose day is known count.
[[nodiscard]] std::vector<Trip> tripsIn(const Catalogue& catalogue, const Job& job);

/// Each with only its photos among these, which are in rising order, and none that has no such.
[[nodiscard]] std::vector<Trip> tripsAmong(std::vector<Trip> trips, const PhotoIds& photos);

} // namespace semblance
