#include "core/faces/neighbours.h"

#include "core/base/order.h"
#include "core/base/parallel.h"
#include "core/base/products.h"
#include "core/base/random.h"

#include <algorithm>

namespace semblance {
namespace {

/// The linkages within a part of this size fit a core's cache.
constexpr Index neighbourhoodSize = 512;
/// A larger sample would cut in the same place under every seed.
constexpr Index cutSampleSize = 32;
constexpr int cutRefinements = 2;
/// How many seeds nearestSets() tries.
constexpr int searchTrees = 4;
/// Most faces belong to the largest sets, which every query therefore meets.
constexpr Index largestAlwaysCompared = 512;
/// More than one, since the nearest may be a stranger, or be in the same picture.
constexpr std::size_t nearestKept = 8;

struct PlacedSet {
    float along = 0;
    Index position = 0;

    friend std::partial_ordering operator<=>(const PlacedSet&, const PlacedSet&) = default;
};

/// From one centre to the other of a rough 2-means. Unlike a random direction, it follows the ways
/// in which people differ, so a cut across it seldom parts the faces of one.
FaceMoments::Point directionOfCut(FaceSets sets, std::span<const PlacedSet> part, Random& random) {
    Matrix sample(cutSampleSize, FaceMoments::Point::RowsAtCompileTime);
    for (auto row : sample.rowwise()) {
        row = sets[part[random.below(part.size())].position]->mean();
    }
    sample.rowwise() -= sample.colwise().mean().eval();
    FaceMoments::Point direction = sample.row(0) - sample.row(1);
    for (int i = 0; i < cutRefinements; ++i) {
        const Column sides = (sample * direction).cwiseSign();
        direction = sample.transpose() * sides;
    }
    return direction;
}

void cutIntoNeighbourhoods(FaceSets sets, std::span<PlacedSet> part, Random& random,
                           std::vector<std::vector<Index>>& neighbourhoods) {
    const Index count = (std::ssize(part) + neighbourhoodSize - 1) / neighbourhoodSize;
    if (count <= 1) {
        std::vector<Index>& positions = neighbourhoods.emplace_back(part.size());
        std::ranges::transform(part, positions.begin(), &PlacedSet::position);
        return;
    }
    const FaceMoments::Point direction = directionOfCut(sets, part, random);
    for (PlacedSet& set : part) {
        set.along = sets[set.position]->mean().dot(direction);
    }
    const Index cut = std::ssize(part) * (count / 2) / count;
    std::vector<PlacedSet> ranked(part.begin(), part.end());
    std::nth_element(ranked.begin(), ranked.begin() + cut, ranked.end());
    // The positions stay in order, so that memory is read in order.
    std::ranges::stable_partition(part, [&](const PlacedSet& set) { return set < ranked[cut]; });
    cutIntoNeighbourhoods(sets, part.first(cut), random, neighbourhoods);
    cutIntoNeighbourhoods(sets, part.subspan(cut), random, neighbourhoods);
}

/// The means as rows, and each set's mean squared distance from the origin.
std::pair<Matrix, Column> meansAndSquaresOf(FaceSets sets) {
    Matrix means(std::ssize(sets), FaceMoments::Point::RowsAtCompileTime);
    Column squares(means.rows());
    for (Index i = 0; i < means.rows(); ++i) {
        means.row(i) = sets[i]->mean();
        squares[i] = sets[i]->mean().squaredNorm() + sets[i]->variance();
    }
    return {std::move(means), std::move(squares)};
}

/// The best that each query has met so far. Threads may work on different queries at once.
class NearestSoFar {
public:
    NearestSoFar(FaceSets queries, FaceSets targets, float limit)
        : queries_(queries), targets_(targets), limit_(limit), nearest_(queries.size()) {}

    void compare(std::span<const Index> queries, std::span<const Index> targets) {
        if (queries.empty() || targets.empty()) {
            return;
        }
        const Matrix squares =
            squaredLinkages(chosen(queries_, queries), chosen(targets_, targets));
        for (Index row = 0; row < squares.rows(); ++row) {
            for (Index column = 0; column < squares.cols(); ++column) {
                if (squares(row, column) < limit_ * limit_) {
                    offer({std::sqrt(std::max(squares(row, column), 0.0F)), queries[row],
                           targets[column]});
                }
            }
        }
    }

    [[nodiscard]] std::vector<NearSet> all() const {
        std::vector<NearSet> result;
        for (const std::vector<NearSet>& ofQuery : nearest_) {
            result.insert(result.end(), ofQuery.begin(), ofQuery.end());
        }
        return result;
    }

private:
    static std::vector<const FaceMoments*> chosen(FaceSets sets, std::span<const Index> positions) {
        std::vector<const FaceMoments*> result(positions.size());
        std::ranges::transform(positions, result.begin(), [&](Index i) { return sets[i]; });
        return result;
    }

    void offer(const NearSet& near) {
        std::vector<NearSet>& kept = nearest_[near.query];
        if (std::ranges::find(kept, near.target, &NearSet::target) == kept.end()) {
            kept.insert(std::ranges::upper_bound(kept, near.linkage, {}, &NearSet::linkage), near);
            kept.resize(std::min(kept.size(), nearestKept));
        }
    }

    FaceSets queries_;
    FaceSets targets_;
    float limit_;
    std::vector<std::vector<NearSet>> nearest_;
};

void compareWithAll(Index queryCount, std::span<const Index> targets, NearestSoFar& nearest,
                    const Job& job) {
    parallelPieces(queryCount, neighbourhoodSize, [&](Index first, Index size) {
        std::vector<Index> queries(size);
        std::iota(queries.begin(), queries.end(), first);
        for (Index done = 0; done < std::ssize(targets); done += neighbourhoodSize) {
            job.checkpoint();
            nearest.compare(queries, targets.subspan(done, std::min(neighbourhoodSize,
                                                                    std::ssize(targets) - done)));
        }
    });
}

void compareNeighbouringSets(FaceSets queries, FaceSets targets, NearestSoFar& nearest,
                             const Job& job) {
    std::vector<const FaceMoments*> both(targets.begin(), targets.end());
    both.insert(both.end(), queries.begin(), queries.end());
    for (int tree = 0; tree < searchTrees; ++tree) {
        std::vector<std::vector<Index>> parts = neighbourhoodsOf(both, tree);
        parallelEach(std::ssize(parts), [&](Index i) {
            job.checkpoint();
            const auto firstQuery = std::ranges::lower_bound(parts[i], std::ssize(targets));
            std::for_each(firstQuery, parts[i].end(),
                          [&](Index& position) { position -= std::ssize(targets); });
            nearest.compare({firstQuery, parts[i].end()}, {parts[i].begin(), firstQuery});
        });
    }
}

} // namespace

Matrix squaredLinkages(FaceSets rows, FaceSets columns) {
    const auto [rowMeans, rowSquares] = meansAndSquaresOf(rows);
    const auto [columnMeans, columnSquares] = meansAndSquaresOf(columns);
    Matrix squares = rowProducts(rowMeans, columnMeans);
    for (Index i = 0; i < squares.rows(); ++i) {
        squares.row(i) =
            columnSquares.transpose().array() + rowSquares[i] - 2 * squares.row(i).array();
    }
    return squares;
}

std::vector<std::vector<Index>> neighbourhoodsOf(FaceSets sets, std::uint64_t seed) {
    std::vector<PlacedSet> all(sets.size());
    for (Index i = 0; i < std::ssize(all); ++i) {
        all[i].position = i;
    }
    Random random(seed);
    std::vector<std::vector<Index>> neighbourhoods;
    cutIntoNeighbourhoods(sets, all, random, neighbourhoods);
    return neighbourhoods;
}

std::vector<NearSet> nearestSets(FaceSets queries, FaceSets targets, float limit, const Job& job) {
    NearestSoFar nearest(queries, targets, limit);
    // Up to here, the trees would save nothing.
    constexpr Index few = largestAlwaysCompared + searchTrees * neighbourhoodSize;
    const bool comparesAll = std::min(std::ssize(queries), std::ssize(targets)) <= few;
    const std::vector<Index> largest = firstInOrder(
        std::ssize(targets), comparesAll ? std::ssize(targets) : largestAlwaysCompared,
        [&](Index a, Index b) {
            return std::pair(-targets[a]->count(), a) < std::pair(-targets[b]->count(), b);
        });
    compareWithAll(std::ssize(queries), largest, nearest, job);
    if (!comparesAll) {
        compareNeighbouringSets(queries, targets, nearest, job);
    }
    return nearest.all();
}

} // namespace semblance
