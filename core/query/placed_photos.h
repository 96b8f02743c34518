#pragma once

#include "core/places/clusters.h"
#include "core/query/pipeline.h"
#include "core/query/trips.h"

namespace semblance {

/// The results of a query as they lie in the world. Of a ranking, the unlikely ones are left out.
struct PlacedPhotos {
    std::shared_ptr<const Catalogue> catalogue = std::make_shared<Catalogue>();
    /// Whether any photo of the catalogue has a position, be it a result or not.
    bool hasPositions = false;
    /// How many results have none.
    Index unplaced = 0;
    /// The others, in the order of the results. The clusters have a point for each.
    std::vector<PhotoId> photos;
    MapBox box = boxAround({});
    ZoomClusters clusters;
    /// Those of the whole catalogue, and what is among the results of them.
    std::vector<Trip> allTrips;
    std::vector<Trip> trips;

    /// `earlier` saves finding the trips of the same catalogue again.
    [[nodiscard]] static PlacedPhotos of(const Results& results, const PlacedPhotos& earlier,
                                         const Job& job);

    [[nodiscard]] PhotoId coverOf(const PointCluster& cluster) const {
        return photos[cluster.leader];
    }
    /// In the order of the results. This and the next are too slow for the window's thread.
    [[nodiscard]] std::vector<PhotoId> photosIn(const PointCluster& cluster) const;
    [[nodiscard]] MapBox boxOf(const PointCluster& cluster) const;
    /// The commonNameOf() the places of some of the catalogue's photos.
    [[nodiscard]] std::string nameFor(std::span<const PhotoId> some) const;
};

} // namespace semblance
