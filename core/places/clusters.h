#pragma once

#include "core/base/job.h"
#include "core/places/projection.h"

namespace semblance {

/// Points that lie too close together to be shown apart.
struct PointCluster {
    /// The member that stands for it, by its position among the points, and where that is.
    int leader = 0;
    MapPoint point;
    int count = 0;
    int level = 0;
};

/// Points gathered for every zoom of a map. Zooming in adds clusters, and moves none.
class ZoomClusters {
public:
    /// About 150 m at the equator. Points that are nearer to each other may never come apart.
    static constexpr double finestSpacing = 1.0 / (1U << 18U);

    ZoomClusters() = default;
    ZoomClusters(std::vector<MapPoint> points, const Job& job);

    [[nodiscard]] const std::vector<MapPoint>& points() const { return points_; }
    /// Each point is in one that is near it, and any two are at least `spacing` apart in x or in y.
    /// That holds for a spacing of up to a quarter of the world.
    [[nodiscard]] std::span<const PointCluster> spacedBy(double spacing) const;
    /// Positions among the points, in rising order. They are not kept, so this visits every point.
    [[nodiscard]] std::vector<int> membersOf(const PointCluster& cluster) const;

private:
    /// Needs the level before it. Each point is given the leader of its cluster.
    std::vector<PointCluster> gather(int level, std::vector<int>& leaders) const;

    std::vector<MapPoint> points_;
    /// The order in which points may become leaders.
    std::vector<int> order_;
    /// The coarsest first.
    std::vector<std::vector<PointCluster>> levels_;
};

} // namespace semblance
