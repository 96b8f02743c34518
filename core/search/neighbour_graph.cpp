#include "core/search/neighbour_graph.h"

#include "core/base/order.h"
#include "core/base/parallel.h"
#include "core/base/products.h"

#include <Eigen/IterativeLinearSolvers>

#include <algorithm>

namespace semblance {
namespace {

constexpr float linkSoftness = 0.15F;
/// A link that only one of its ends has chosen is often one to a hub.
constexpr float oneSidedWeight = 0.2F;

struct Neighbour {
    float cosine;
    int node;
};

/// Fills `nearest` with the largest of `cosines`, largest first.
void pickNearest(const Eigen::Ref<const Vector>& cosines, std::span<Neighbour> nearest) {
    // The k-th largest of the maxima of any groups is a floor for the k largest. With it, only a
    // few more than k are left to sort.
    constexpr Index groups = 64;
    float floor = std::numeric_limits<float>::lowest();
    if (const Index depth = cosines.size() / groups; depth > 0) {
        Eigen::RowVector<float, groups> maxima = cosines.head<groups>();
        for (Index i = 1; i < depth; ++i) {
            maxima = maxima.cwiseMax(cosines.segment<groups>(i * groups));
        }
        const auto kth = maxima.end() - std::ssize(nearest);
        std::nth_element(maxima.begin(), kth, maxima.end());
        floor = *kth;
    }
    std::vector<Neighbour> passed;
    passed.reserve(groups);
    for (int node = 0; node < cosines.size(); ++node) {
        if (cosines[node] >= floor) {
            passed.push_back({cosines[node], node});
        }
    }
    std::ranges::sort(passed, [](Neighbour a, Neighbour b) {
        return a.cosine != b.cosine ? a.cosine > b.cosine : a.node < b.node;
    });
    std::copy_n(passed.begin(), nearest.size(), nearest.begin());
}

/// `count` for each row in turn.
std::vector<Neighbour> nearestNeighbours(const Matrix& profiles, Index count) {
    std::vector<Neighbour> nearest(profiles.rows() * count);
    parallelPieces(profiles.rows(), 128, [&](Index first, Index size) {
        Matrix cosines = rowProducts(profiles.middleRows(first, size), profiles);
        for (Index i = 0; i < size; ++i) {
            cosines(i, first + i) = std::numeric_limits<float>::lowest();
            pickNearest(cosines.row(i), std::span(nearest).subspan((first + i) * count, count));
        }
    });
    return nearest;
}

} // namespace

// In a small graph, as many links as usual would join everything to everything.
NeighbourGraph::NeighbourGraph(const Matrix& profiles)
    : linkCount_(std::clamp<Index>(std::lround(std::sqrt(profiles.rows())), 1, neighbours)),
      crowding_(profiles.rows()),
      horizon_(profiles.rows()) {
    constexpr Index largestCrowd = 10;
    const Index nodes = profiles.rows();
    const std::vector<Neighbour> nearest = nearestNeighbours(profiles, linkCount_);
    const auto chosenBy = [&](Index node) {
        return std::span(nearest).subspan(node * linkCount_, linkCount_);
    };
    const Index crowd = std::min(largestCrowd, linkCount_);
    for (Index node = 0; node < nodes; ++node) {
        float sum = 0;
        for (const Neighbour& other : chosenBy(node).first(crowd)) {
            sum += other.cosine;
        }
        crowding_[node] = sum / static_cast<float>(crowd);
        horizon_[node] = chosenBy(node).back().cosine;
    }
    Links chosen(nodes, nodes);
    chosen.reserve(Eigen::VectorXi::Constant(nodes, static_cast<int>(linkCount_)));
    for (Index node = 0; node < nodes; ++node) {
        for (const auto& [cosine, other] : chosenBy(node)) {
            const float excess = cosine - (crowding_[node] + crowding_[other]) / 2;
            chosen.insert(node, other) = std::exp(excess / linkSoftness);
        }
    }
    const Links reversed = chosen.transpose();
    links_ = chosen.cwiseMin(reversed) + oneSidedWeight * chosen.cwiseMax(reversed);
    const Column degrees = links_ * Column::Ones(nodes);
    system_ = Links(degrees.asDiagonal()) - reach * links_;
}

Column NeighbourGraph::linksOfNewcomer(const Column& cosines) const {
    Column weights = Column::Zero(cosines.size());
    for (const Index node : largestFirst(elements(cosines), linkCount_)) {
        const float mutual = cosines[node] >= horizon_[node] ? 1 : 0;
        weights[node] = (mutual + oneSidedWeight) *
                        std::exp((cosines[node] - crowding_[node] / 2) / linkSoftness);
    }
    return weights / weights.sum();
}

Column NeighbourGraph::spread(const Column& starts) const {
    Eigen::ConjugateGradient<Links, Eigen::Lower | Eigen::Upper> solver(system_);
    solver.setTolerance(1e-3F);
    return solver.solve(starts);
}

} // namespace semblance
