#include "core/places/clusters.h"

#include <algorithm>
#include <numeric>
#include <unordered_map>

namespace semblance {
namespace {

/// The spacing doubles with every second level, and ends at a quarter of the world.
constexpr int clusterLevels = 33;

double spacingOfLevel(int level) {
    return ClusterTree::finestSpacing * std::exp2(level / 2.0);
}

/// Makes the clusters of one level from those below it.
class ClusterGatherer {
public:
    ClusterGatherer(double spacing, std::size_t most)
        : spacing_(spacing), columns_(static_cast<std::int64_t>(1 / spacing)) {
        inCell_.reserve(most);
    }

    /// Puts it into the nearest cluster within reach, or else a new one, and returns which.
    int add(const PointCluster& part) {
        const auto column = static_cast<std::int64_t>(part.point.x * static_cast<double>(columns_));
        const auto row = static_cast<std::int64_t>(part.point.y / spacing_);
        int nearest = -1;
        double least = spacing_;
        for (int cell = 0; cell < 9; ++cell) {
            const auto [first, end] =
                inCell_.equal_range(keyOf(column + cell % 3 - 1, row + cell / 3 - 1));
            for (auto entry = first; entry != end; ++entry) {
                const MapPoint other = clusters_[entry->second].point.beside(part.point.x);
                const double distance =
                    std::max(std::abs(other.x - part.point.x), std::abs(other.y - part.point.y));
                if (distance < least) {
                    least = distance;
                    nearest = entry->second;
                }
            }
        }
        if (nearest < 0) {
            nearest = static_cast<int>(clusters_.size());
            inCell_.emplace(keyOf(column, row), nearest);
            clusters_.push_back({.point = part.point, .count = 0});
        }
        clusters_[nearest].count += part.count;
        return nearest;
    }

    [[nodiscard]] std::vector<PointCluster> take() { return std::move(clusters_); }

private:
    [[nodiscard]] std::int64_t keyOf(std::int64_t column, std::int64_t row) const {
        return row * columns_ + (column + columns_) % columns_;
    }

    double spacing_;
    std::int64_t columns_;
    std::unordered_multimap<std::int64_t, int> inCell_;
    std::vector<PointCluster> clusters_;
};

struct ClusterLink {
    int part = 0;
    int whole = 0;
};

/// The largest come first, so that a cluster lies where most of its points are.
std::vector<ClusterLink> linksFrom(const std::vector<PointCluster>& parts) {
    std::vector<ClusterLink> links(parts.size());
    for (int part = 0; ClusterLink & link : links) {
        link.part = part++;
    }
    std::ranges::stable_sort(links, std::greater(),
                             [&](const ClusterLink& link) { return parts[link.part].count; });
    return links;
}

} // namespace

ClusterTree::ClusterTree(std::span<const MapPoint> points, const Job& job)
    : levels_(1), order_(points.size()) {
    for (const MapPoint point : points) {
        levels_.front().push_back({point});
    }
    std::vector<std::vector<ClusterLink>> links;
    for (int level = 0; level < clusterLevels; ++level) {
        job.checkpoint();
        const std::vector<PointCluster>& parts = levels_.back();
        ClusterGatherer gatherer(spacingOfLevel(level), parts.size());
        for (ClusterLink& link : links.emplace_back(linksFrom(parts))) {
            link.whole = gatherer.add(parts[link.part]);
        }
        levels_.push_back(gatherer.take());
    }

    // From the top down, each cluster shares its stretch of the order out among its parts.
    for (int first = 0; PointCluster & cluster : levels_.back()) {
        cluster.first = first;
        first += cluster.count;
    }
    for (int level = clusterLevels - 1; level >= 0; --level) {
        std::vector<int> used(levels_[level + 1].size());
        for (const auto [part, whole] : links[level]) {
            levels_[level][part].first = levels_[level + 1][whole].first + used[whole];
            used[whole] += levels_[level][part].count;
        }
    }
    for (int point = 0; const PointCluster& single : levels_.front()) {
        order_[single.first] = point++;
    }
    levels_.erase(levels_.begin());
}

std::span<const PointCluster> ClusterTree::spacedBy(double spacing) const {
    if (levels_.empty()) {
        return {};
    }
    int level = 0;
    while (level + 1 < clusterLevels && spacingOfLevel(level) < spacing) {
        ++level;
    }
    return levels_[level];
}

} // namespace semblance
