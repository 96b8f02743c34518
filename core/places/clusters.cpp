#include "core/places/clusters.h"

#include <algorithm>
#include <bit>
#include <numeric>
#include <unordered_map>
#include <utility>

namespace semblance {
namespace {

/// The spacing begins at a quarter of the world, and halves with every second level.
constexpr int clusterLevels = 33;

double spacingOfLevel(int level) {
    return ZoomClusters::finestSpacing * std::exp2((clusterLevels - 1 - level) / 2.0);
}

/// Finds the clusters of one level by where they are.
class ClusterGrid {
public:
    ClusterGrid(int level, std::size_t most)
        : level_(level),
          spacing_(spacingOfLevel(level)),
          cells_(static_cast<int>(0.5 / spacing_)),
          firstInBucket_(std::bit_ceil(2 * most + 1), none) {}

    /// The nearest within reach, or else a new one that this point leads.
    PointCluster& clusterFor(int member, MapPoint point) {
        // A cell is twice as wide as the reach, so the four around the nearest corner hold it all.
        const auto column = static_cast<int>(std::floor(point.x * cells_ - 0.5));
        const auto row = static_cast<int>(std::floor(point.y * cells_ - 0.5));
        int nearest = none;
        double least = spacing_;
        for (int cell = 0; cell < 4; ++cell) {
            for (int i = bucketOf(column + cell % 2, row + cell / 2); i != none; i = next_[i]) {
                const double across = std::abs(clusters_[i].point.x - point.x);
                const double distance = std::max(std::min(across, 1 - across),
                                                 std::abs(clusters_[i].point.y - point.y));
                if (distance < least) {
                    least = distance;
                    nearest = i;
                }
            }
        }
        if (nearest != none) {
            return clusters_[nearest];
        }
        int& first =
            bucketOf(static_cast<int>(point.x * cells_), static_cast<int>(point.y * cells_));
        next_.push_back(std::exchange(first, static_cast<int>(clusters_.size())));
        return clusters_.emplace_back(PointCluster{member, point, 0, level_});
    }

    [[nodiscard]] std::vector<PointCluster> take() { return std::move(clusters_); }

private:
    static constexpr int none = -1;

    int& bucketOf(int column, int row) {
        constexpr std::size_t rowStride = 40'503;
        const auto wrapped = static_cast<std::size_t>((column + cells_) % cells_);
        return firstInBucket_[(row * rowStride + wrapped) & (firstInBucket_.size() - 1)];
    }

    int level_;
    double spacing_;
    /// Along each side of the world.
    int cells_;
    /// Cells share buckets, each of which is a chain of clusters.
    std::vector<int> firstInBucket_;
    std::vector<int> next_;
    std::vector<PointCluster> clusters_;
};

/// So that a cluster lies where most of its points are.
std::vector<int> mostCrowdedFirst(std::span<const MapPoint> points) {
    // Each is about the size of a city.
    constexpr int cells = 1024;
    const auto cellOf = [](MapPoint point) {
        return static_cast<int>(point.y * cells) * cells + static_cast<int>(point.x * cells);
    };
    std::unordered_map<int, int> counts;
    for (const MapPoint point : points) {
        ++counts[cellOf(point)];
    }
    std::vector<int> crowds(points.size());
    std::ranges::transform(points, crowds.begin(), [&](MapPoint at) { return counts[cellOf(at)]; });
    std::vector<int> order(points.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](int point) { return crowds[point]; });
    return order;
}

} // namespace

ZoomClusters::ZoomClusters(std::vector<MapPoint> points, const Job& job)
    : points_(std::move(points)), order_(mostCrowdedFirst(points_)) {
    std::vector<int> leaders(points_.size());
    for (int level = 0; level < clusterLevels; ++level) {
        job.checkpoint();
        levels_.push_back(gather(level, leaders));
    }
}

std::vector<PointCluster> ZoomClusters::gather(int level, std::vector<int>& leaders) const {
    ClusterGrid grid(level, points_.size());
    if (level > 0) {
        for (const PointCluster& kept : levels_[level - 1]) {
            grid.clusterFor(kept.leader, kept.point);
        }
    }
    for (const int member : order_) {
        PointCluster& cluster = grid.clusterFor(member, points_[member]);
        ++cluster.count;
        leaders[member] = cluster.leader;
    }
    return grid.take();
}

std::span<const PointCluster> ZoomClusters::spacedBy(double spacing) const {
    if (levels_.empty()) {
        return {};
    }
    int level = clusterLevels - 1;
    while (level > 0 && spacingOfLevel(level) < spacing) {
        --level;
    }
    return levels_[level];
}

std::vector<int> ZoomClusters::membersOf(const PointCluster& cluster) const {
    std::vector<int> leaders(points_.size());
    gather(cluster.level, leaders);
    std::vector<int> members;
    for (int member = 0; member < std::ssize(leaders); ++member) {
        if (leaders[member] == cluster.leader) {
            members.push_back(member);
        }
    }
    return members;
}

} // namespace semblance
