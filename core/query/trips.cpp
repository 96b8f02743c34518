#include "core/query/trips.h"

#include "core/base/translate.h"
#include "core/places/common_name.h"
#include "core/places/homes.h"
#include "core/query/time_zones.h"

#include <algorithm>

namespace semblance {
namespace {

/// Anything nearer to home is an outing.
constexpr double leastTripKilometres = 80;
/// A trip goes on over this many days without a position.
constexpr std::int64_t mostSilentDays = 4;
/// A stray photo that somebody sent is no trip.
constexpr std::size_t leastTripPhotos = 3;
constexpr std::size_t leastDayTripPhotos = 5;

struct TripShot {
    enum class Where : std::uint8_t { Unknown, Home, Away };

    std::int64_t day = 0;
    std::int64_t moment = 0;
    const Photo* photo = nullptr;
    Where where = Where::Unknown;
};

/// In order of day.
std::vector<TripShot> tripShotsOf(const Catalogue& catalogue) {
    const TimeZones zones(catalogue.photos);
    std::vector<TripShot> shots;
    for (const Photo& photo : catalogue.photos) {
        if (const std::optional<CaptureTime> taken = photo.taken();
            taken && taken->precision <= Precision::Day && catalogue.pairs.isShown(photo.key.id)) {
            shots.push_back({Period::dayAround(taken->clock).first / secondsPerDay,
                             zones.momentOf(photo), &photo});
        }
    }
    std::ranges::stable_sort(shots, {},
                             [](const TripShot& shot) { return std::pair(shot.day, shot.moment); });
    return shots;
}

void tellHomeFromAway(std::vector<TripShot>& shots, const Job& job) {
    std::vector<Sighting> sightings;
    for (const TripShot& shot : shots) {
        if (const std::optional<Position>& position = shot.photo->metadata().position) {
            sightings.push_back({shot.day, *position});
        }
    }
    const Homes homes(sightings);
    std::optional<std::int64_t> day;
    std::vector<Position> homesThen;
    for (TripShot& shot : shots) {
        if (const std::optional<Position>& position = shot.photo->metadata().position) {
            if (std::exchange(day, shot.day) != shot.day) {
                job.checkpoint();
                homesThen = homes.on(shot.day);
            }
            const bool isHome = std::ranges::any_of(homesThen, [at = *position](Position home) {
                return kilometresBetween(home, at) < leastTripKilometres;
            });
            shot.where = isHome ? TripShot::Where::Home : TripShot::Where::Away;
        }
    }
}

/// The shots of each run of days away. A day that was only spent at home ends one.
std::vector<std::span<const TripShot>> runsAway(std::span<const TripShot> shots) {
    std::vector<std::span<const TripShot>> runs;
    bool isUnderWay = false;
    for (auto first = shots.begin(); first != shots.end();) {
        const std::span today(
            first, std::ranges::upper_bound(first, shots.end(), first->day, {}, &TripShot::day));
        if (std::ranges::count(today, TripShot::Where::Away, &TripShot::where) > 0) {
            if (isUnderWay && first->day - runs.back().back().day <= mostSilentDays + 1) {
                runs.back() = {runs.back().begin(), today.end()};
            } else {
                runs.push_back(today);
            }
            isUnderWay = true;
        } else if (std::ranges::count(today, TripShot::Where::Home, &TripShot::where) > 0) {
            isUnderWay = false;
        }
        first = today.end();
    }
    return runs;
}

Trip tripOf(std::span<const TripShot> run) {
    Trip trip{.period = {run.front().day * secondsPerDay, (run.back().day + 1) * secondsPerDay}};
    std::vector<const Place*> places;
    std::vector<MapPoint> points;
    for (const TripShot& shot : run) {
        if (shot.where != TripShot::Where::Home) {
            const Metadata& metadata = shot.photo->metadata();
            trip.photos.push_back(shot.photo->key.id);
            places.push_back(&metadata.place);
            if (metadata.position) {
                points.push_back(projected(*metadata.position));
            }
        }
    }
    trip.name = commonNameOf(places);
    if (trip.name.empty()) {
        trip.name = translate("At sea");
    }
    trip.box = boxAround(points);
    return trip;
}

} // namespace

std::vector<Trip> tripsIn(const Catalogue& catalogue, const Job& job) {
    std::vector<TripShot> shots = tripShotsOf(catalogue);
    tellHomeFromAway(shots, job);
    std::vector<Trip> trips;
    for (const std::span<const TripShot> run : runsAway(shots)) {
        const bool isOneDay = run.front().day == run.back().day;
        if (Trip trip = tripOf(run);
            trip.photos.size() >= (isOneDay ? leastDayTripPhotos : leastTripPhotos)) {
            trips.push_back(std::move(trip));
        }
    }
    std::ranges::reverse(trips);
    return trips;
}

std::vector<Trip> tripsAmong(std::vector<Trip> trips, const PhotoIds& photos) {
    for (Trip& trip : trips) {
        std::erase_if(trip.photos,
                      [&](PhotoId photo) { return !std::ranges::binary_search(photos, photo); });
    }
    std::erase_if(trips, [](const Trip& trip) { return trip.photos.empty(); });
    return trips;
}

} // namespace semblance
