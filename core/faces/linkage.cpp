#include "core/faces/linkage.h"

#include "core/base/parallel.h"
#include "core/faces/neighbours.h"
#include "core/faces/same_person.h"

#include <algorithm>
#include <limits>

namespace semblance {
namespace {

/// The linkages of so many clusters take 16 MB.
constexpr std::size_t mostLinkedExactly = 2000;
/// The reach rises over the first rounds, so that a face has met its own person before it may
/// settle for a look-alike.
constexpr int risingRounds = 8;
constexpr float firstReach = 0.4F;
/// Twice as many rounds find hardly any more among 100,000 made-up faces.
constexpr int linkingRounds = 12;
/// So many of the largest clusters are compared with all others in the end.
constexpr Index largestMetByAll = 512;

bool sharePicture(const FaceCluster& a, const FaceCluster& b) {
    const bool aHasFewer = a.pictures.size() < b.pictures.size();
    const std::vector<PictureHash>& many = aHasFewer ? b.pictures : a.pictures;
    return std::ranges::any_of(aHasFewer ? a.pictures : b.pictures, [&](PictureHash picture) {
        return std::ranges::binary_search(many, picture);
    });
}

bool mayJoin(const FaceCluster& a, const FaceCluster& b, Index facesInAll) {
    return looksLikeOnePerson(a.moments, b.moments, facesInAll) && !sharePicture(a, b);
}

/// Leaves `from` empty.
void moveCluster(FaceCluster& from, FaceCluster& into) {
    if (from.faces.size() > into.faces.size()) {
        std::swap(from, into);
    }
    into.moments.add(from.moments);
    into.faces.insert(into.faces.end(), from.faces.begin(), from.faces.end());
    const auto added =
        into.pictures.insert(into.pictures.end(), from.pictures.begin(), from.pictures.end());
    std::ranges::inplace_merge(into.pictures, added);
    from = {};
}

/// Exact average linkage by chains of nearest neighbours (Murtagh, 1983). Two clusters that are
/// each other's nearest can be joined at once, since no union is nearer than both of its parts.
class NearestNeighbourChain {
public:
    NearestNeighbourChain(std::vector<FaceCluster*> clusters, float reach, Index facesInAll)
        : clusters_(std::move(clusters)), squaredReach_(reach * reach), facesInAll_(facesInAll) {
        std::vector<const FaceMoments*> sets;
        sets.reserve(clusters_.size());
        for (const FaceCluster* cluster : clusters_) {
            sets.push_back(&cluster->moments);
        }
        squares_ = squaredLinkages(sets, sets);
        // Rounding that differed between the two halves could send a chain round in a circle.
        squares_.triangularView<Eigen::StrictlyLower>() = squares_.transpose();
        squares_.diagonal().setConstant(never);
    }

    void linkAll() {
        for (Index start = 0; start < squares_.rows(); ++start) {
            if (!clusters_[start]->faces.empty()) {
                linkFrom(start);
            }
        }
    }

private:
    static constexpr float never = std::numeric_limits<float>::infinity();

    /// Goes on until the cluster at `start` has nothing left to join.
    void linkFrom(Index start) {
        std::vector<Index> chain{start};
        while (true) {
            const Index last = chain.back();
            const float least = squares_.row(last).minCoeff();
            if (least >= squaredReach_) {
                return;
            }
            const Index before = chain.size() > 1 ? chain[chain.size() - 2] : last;
            if (least < squares_(last, before)) {
                const std::span<float> row = rowElements(squares_, last);
                chain.push_back(std::ranges::find(row, least) - row.begin());
                continue;
            }
            if (mayJoin(*clusters_[last], *clusters_[before], facesInAll_)) {
                join(last, before);
            } else {
                squares_(last, before) = squares_(before, last) = never;
            }
            chain.resize(std::max<std::size_t>(chain.size() - 2, 1));
        }
    }

    void join(Index from, Index into) {
        const auto fromCount = static_cast<float>(clusters_[from]->moments.count());
        const float share =
            fromCount / (fromCount + static_cast<float>(clusters_[into]->moments.count()));
        // Not even rounding may bring the union nearer than both of its parts.
        squares_.row(into) = (share * squares_.row(from) + (1 - share) * squares_.row(into))
                                 .cwiseMax(squares_.row(from).cwiseMin(squares_.row(into)));
        squares_.col(into) = squares_.row(into).transpose().eval();
        squares_.col(from).setConstant(never);
        moveCluster(*clusters_[from], *clusters_[into]);
    }

    std::vector<FaceCluster*> clusters_;
    float squaredReach_;
    Index facesInAll_;
    Matrix squares_;
};

void linkWithin(std::span<const std::vector<Index>> parts, std::vector<FaceCluster>& clusters,
                float reach, Index facesInAll, const Job& job) {
    parallelEach(std::ssize(parts), [&](Index part) {
        job.checkpoint();
        std::vector<FaceCluster*> members;
        for (const Index position : parts[part]) {
            members.push_back(&clusters[position]);
        }
        NearestNeighbourChain(std::move(members), reach, facesInAll).linkAll();
    });
    std::erase_if(clusters, [](const FaceCluster& cluster) { return cluster.faces.empty(); });
}

/// A person's stray faces lie all around their cluster, so many never share its neighbourhood.
void joinStraysToLargest(std::vector<FaceCluster>& clusters, Index facesInAll, const Job& job) {
    std::ranges::stable_sort(clusters, std::greater{},
                             [](const FaceCluster& cluster) { return cluster.moments.count(); });
    const std::vector<const FaceMoments*> all = momentsOf(clusters);
    std::vector<NearSet> pairs =
        nearestSets(FaceSets(all).subspan(largestMetByAll), FaceSets(all).first(largestMetByAll),
                    widestLinkage, job);
    std::ranges::stable_sort(pairs, {}, &NearSet::linkage);
    for (const NearSet& pair : pairs) {
        FaceCluster& stray = clusters[largestMetByAll + pair.query];
        if (!stray.faces.empty() && mayJoin(stray, clusters[pair.target], facesInAll)) {
            moveCluster(stray, clusters[pair.target]);
        }
    }
    std::erase_if(clusters, [](const FaceCluster& cluster) { return cluster.faces.empty(); });
}

} // namespace

std::vector<const FaceMoments*> momentsOf(std::span<const FaceCluster> clusters) {
    std::vector<const FaceMoments*> sets(clusters.size());
    std::ranges::transform(clusters, sets.begin(),
                           [](const FaceCluster& cluster) { return &cluster.moments; });
    return sets;
}

std::vector<FaceCluster> linkClusters(std::vector<FaceCluster> clusters, Index facesInAll,
                                      const Job& job) {
    for (int round = 0; round < linkingRounds && clusters.size() > mostLinkedExactly; ++round) {
        const float risen = std::min(1.0F, static_cast<float>(round) / risingRounds);
        linkWithin(neighbourhoodsOf(momentsOf(clusters), round), clusters,
                   std::lerp(firstReach, widestLinkage, risen), facesInAll, job);
    }
    if (clusters.size() > mostLinkedExactly) {
        joinStraysToLargest(clusters, facesInAll, job);
    }
    // A pair that was refused gets another chance once either has grown.
    for (std::size_t before = mostLinkedExactly + 1;
         clusters.size() > 1 && clusters.size() < before;) {
        before = clusters.size();
        std::vector<Index> all(clusters.size());
        std::iota(all.begin(), all.end(), 0);
        linkWithin({&all, 1}, clusters, widestLinkage, facesInAll, job);
    }
    return clusters;
}

} // namespace semblance
