#include "core/query/placed_photos.h"

#include "core/places/common_name.h"

namespace semblance {
namespace {

std::vector<PhotoId> likelyAmong(const Results& results) {
    std::vector<PhotoId> photos;
    for (const Match& match : results.matches) {
        if (match.group == Group::Unlikely) {
            continue;
        }
        photos.push_back(match.photo);
        if (const auto stack = results.stacked.find(match.photo); stack != results.stacked.end()) {
            std::ranges::transform(stack->second, std::back_inserter(photos), &Match::photo);
        }
    }
    return photos;
}

} // namespace

PlacedPhotos PlacedPhotos::of(const Results& results, const PlacedPhotos& earlier, const Job& job) {
    const Catalogue& catalogue = *results.catalogue;
    PlacedPhotos placed{results.catalogue};
    placed.hasPositions = std::ranges::any_of(
        catalogue.photos, [](const Photo& photo) { return photo.metadata().position.has_value(); });
    std::vector<PhotoId> found = likelyAmong(results);
    std::vector<MapPoint> points;
    for (const PhotoId photo : found) {
        if (const std::optional<Position>& position = catalogue.find(photo)->metadata().position) {
            placed.photos.push_back(photo);
            points.push_back(projected(*position));
        }
    }
    placed.unplaced = std::ssize(found) - std::ssize(placed.photos);
    placed.box = boxAround(points);
    placed.clusters = ZoomClusters(std::move(points), job);
    placed.allTrips =
        earlier.catalogue == results.catalogue ? earlier.allTrips : tripsIn(catalogue, job);
    std::ranges::sort(found);
    placed.trips = tripsAmong(placed.allTrips, found);
    return placed;
}

std::vector<PhotoId> PlacedPhotos::photosIn(const PointCluster& cluster) const {
    std::vector<PhotoId> own;
    for (const int member : clusters.membersOf(cluster)) {
        own.push_back(photos[member]);
    }
    return own;
}

MapBox PlacedPhotos::boxOf(const PointCluster& cluster) const {
    std::vector<MapPoint> own;
    for (const int member : clusters.membersOf(cluster)) {
        own.push_back(clusters.points()[member]);
    }
    return boxAround(own);
}

std::string PlacedPhotos::nameFor(std::span<const PhotoId> some) const {
    std::vector<const Place*> places;
    for (const PhotoId photo : some) {
        places.push_back(&catalogue->find(photo)->metadata().place);
    }
    return commonNameOf(places);
}

} // namespace semblance
