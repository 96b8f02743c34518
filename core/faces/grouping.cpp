#include "core/faces/grouping.h"

#include "core/faces/group_ids.h"
#include "core/faces/linkage.h"
#include "core/faces/neighbours.h"
#include "core/faces/same_person.h"

#include <algorithm>
#include <map>
#include <unordered_map>

namespace semblance {
namespace {

/// A new face unsettles the groups that are a little too far for it to join, too: it may take a
/// part of one.
constexpr float unsettlingLimit = widestLinkage + 0.03F;
/// A group of up to so many faces is taken apart whenever a new one comes near.
constexpr Index mostFacesOfSmallGroup = 100;
/// A larger one is taken apart each time that it has grown by this factor. A look-alike whose faces
/// joined it one by one then gets out again.
constexpr double growthBetweenReviews = 1.25;
/// From this share of new faces, starting afresh costs little more.
constexpr double shareThatRegroupsAll = 0.2;

bool isDueForReview(Index faces, Index arrivals) {
    const auto reviewsUpTo = [](Index count) {
        return static_cast<int>(std::log(count) / std::log(growthBetweenReviews));
    };
    return faces <= mostFacesOfSmallGroup || reviewsUpTo(faces + arrivals) > reviewsUpTo(faces);
}

/// A cluster that a face that is not clear may join.
struct Offer {
    float misfit = 0;
    Index face = 0;
    Index cluster = 0;
};

/// One call of groupFaces(). Clear faces make the clusters, and the others are attached afterwards.
class Regrouping {
public:
    Regrouping(std::span<const GroupedFace> faces, const Job& job) : faces_(faces), job_(job) {
        std::vector<Index> order(faces.size());
        std::iota(order.begin(), order.end(), 0);
        // Ties, samples and new ids then do not depend on the order of the pictures.
        std::ranges::stable_sort(order, {}, [&](Index face) { return faces[face].picture; });
        for (const Index face : order) {
            (faces[face].face.isClear() ? clear_ : unclear_).push_back(face);
        }
    }

    [[nodiscard]] std::vector<std::vector<Index>> groups() {
        std::vector<FaceCluster> unsettled = takeUnsettled();
        const Index firstChanged = std::ssize(clusters_);
        std::ranges::move(linkClusters(std::move(unsettled), std::ssize(faces_), job_),
                          std::back_inserter(clusters_));
        return withUnclearFaces(offersToUnclearFaces(firstChanged));
    }

private:
    void addAlone(std::span<const Index> faces, std::vector<FaceCluster>& clusters) const {
        for (const Index face : faces) {
            clusters.push_back(
                {FaceMoments(faces_[face].face.vector), {face}, {faces_[face].picture}});
        }
    }

    [[nodiscard]] std::vector<FaceCluster> earlierClusters() const {
        std::vector<FaceCluster> clusters;
        std::unordered_map<FaceGroupId, std::size_t> positions;
        for (const Index face : clear_) {
            if (faces_[face].group != 0) {
                const auto [at, isNew] = positions.try_emplace(faces_[face].group, clusters.size());
                FaceCluster& cluster = isNew ? clusters.emplace_back() : clusters[at->second];
                cluster.moments.add(FaceMoments(faces_[face].face.vector));
                cluster.faces.push_back(face);
                cluster.pictures.push_back(faces_[face].picture);
            }
        }
        return clusters;
    }

    /// Returns the new faces with the groups that they come near, and keeps the other groups.
    [[nodiscard]] std::vector<FaceCluster> takeUnsettled() {
        std::vector<Index> added;
        std::ranges::copy_if(clear_, std::back_inserter(added),
                             [&](Index face) { return faces_[face].group == 0; });
        std::vector<FaceCluster> unsettled;
        if (static_cast<double>(added.size()) >=
            shareThatRegroupsAll * static_cast<double>(clear_.size())) {
            unsettled.reserve(clear_.size());
            addAlone(clear_, unsettled);
            return unsettled;
        }
        addAlone(added, unsettled);
        clusters_ = earlierClusters();
        std::map<Index, Index> arrivalsAt;
        for (const NearSet& near :
             nearestSets(momentsOf(unsettled), momentsOf(clusters_), unsettlingLimit, job_)) {
            ++arrivalsAt[near.target];
        }
        for (const auto& [cluster, arrivals] : arrivalsAt) {
            FaceCluster earlier = std::exchange(clusters_[cluster], {});
            if (isDueForReview(earlier.moments.count(), arrivals)) {
                addAlone(earlier.faces, unsettled);
            } else {
                unsettled.push_back(std::move(earlier));
            }
        }
        std::erase_if(clusters_, [](const FaceCluster& cluster) { return cluster.faces.empty(); });
        return unsettled;
    }

    void offerCluster(Index face, Index cluster, std::vector<Offer>& offers) const {
        if (const auto misfit =
                misfitOfUnclearFace(FaceMoments(faces_[face].face.vector),
                                    clusters_[cluster].moments, std::ssize(faces_))) {
            offers.push_back({*misfit, face, cluster});
        }
    }

    void offerClustersFrom(Index firstCluster, std::span<const Index> faces,
                           std::vector<Offer>& offers) const {
        std::vector<FaceCluster> alone;
        alone.reserve(faces.size());
        addAlone(faces, alone);
        for (const NearSet& near :
             nearestSets(momentsOf(alone), momentsOf(std::span(clusters_).subspan(firstCluster)),
                         widestLinkage, job_)) {
            offerCluster(faces[near.query], firstCluster + near.target, offers);
        }
    }

    /// A face that has already looked at the unchanged clusters need not do so again.
    [[nodiscard]] std::vector<Offer> offersToUnclearFaces(Index firstChanged) const {
        std::unordered_map<FaceGroupId, Index> clusterOfGroup;
        for (Index cluster = 0; cluster < std::ssize(clusters_); ++cluster) {
            for (const Index face : clusters_[cluster].faces) {
                clusterOfGroup.try_emplace(faces_[face].group, cluster);
            }
        }
        std::vector<Offer> offers;
        std::vector<Index> settled;
        std::vector<Index> loose;
        for (const Index face : unclear_) {
            const auto own = clusterOfGroup.find(faces_[face].group);
            const bool hasCluster = own != clusterOfGroup.end();
            if (firstChanged == 0 || faces_[face].group == 0 ||
                (hasCluster && own->second >= firstChanged)) {
                loose.push_back(face);
                continue;
            }
            settled.push_back(face);
            if (hasCluster) {
                offerCluster(face, own->second, offers);
            }
        }
        offerClustersFrom(0, loose, offers);
        offerClustersFrom(firstChanged, settled, offers);
        return offers;
    }

    /// The best offers are taken first. A face that is left over is a group of its own.
    [[nodiscard]] std::vector<std::vector<Index>> withUnclearFaces(std::vector<Offer> offers) {
        std::ranges::stable_sort(offers, {}, &Offer::misfit);
        std::vector<bool> isAttached(faces_.size());
        for (const Offer& offer : offers) {
            FaceCluster& cluster = clusters_[offer.cluster];
            const PictureHash picture = faces_[offer.face].picture;
            const auto place = std::ranges::lower_bound(cluster.pictures, picture);
            if (!isAttached[offer.face] && (place == cluster.pictures.end() || *place != picture)) {
                cluster.pictures.insert(place, picture);
                cluster.faces.push_back(offer.face);
                isAttached[offer.face] = true;
            }
        }
        std::vector<std::vector<Index>> groups;
        groups.reserve(clusters_.size());
        for (FaceCluster& cluster : clusters_) {
            groups.push_back(std::move(cluster.faces));
        }
        for (const Index face : unclear_) {
            if (!isAttached[face]) {
                groups.push_back({face});
            }
        }
        return groups;
    }

    std::span<const GroupedFace> faces_;
    const Job& job_;
    std::vector<Index> clear_;
    std::vector<Index> unclear_;
    std::vector<FaceCluster> clusters_;
};

} // namespace

float samePersonLinkage() {
    return widestLinkage;
}

void groupFaces(std::span<GroupedFace> faces, const Job& job) {
    job.checkpoint();
    if (std::ranges::find(faces, 0, &GroupedFace::group) != faces.end()) {
        assignGroupIds(faces, Regrouping(faces, job).groups());
    }
}

} // namespace semblance
