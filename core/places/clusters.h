#pragma once

#include "core/base/job.h"
#include "core/places/projection.h"

namespace semblance {

/// Points that lie too close together to be shown apart.
struct PointCluster {
    /// That of its first member.
    MapPoint point;
    /// Where its members are in the tree's order.
    int first = 0;
    int count = 1;
};

/// Points gathered for every zoom of a map. Zooming in only ever splits a cluster, and one of the
/// parts stays where it was.
class ClusterTree {
public:
    /// About 150 m at the equator. Points that are nearer to each other may never come apart.
    static constexpr double finestSpacing = 1.0 / (1U << 18U);

    ClusterTree() = default;
    ClusterTree(std::span<const MapPoint> points, const Job& job);

    /// Each point is in one of them, and any two are at least `spacing` apart in x or in y. That
    /// holds for a spacing of up to a quarter of the world.
    [[nodiscard]] std::span<const PointCluster> spacedBy(double spacing) const;
    /// Positions among the points. The first stands for the cluster.
    [[nodiscard]] std::span<const int> membersOf(const PointCluster& cluster) const {
        return std::span(order_).subspan(cluster.first, cluster.count);
    }

private:
    /// The finest first.
    std::vector<std::vector<PointCluster>> levels_;
    std::vector<int> order_;
};

} // namespace semblance
