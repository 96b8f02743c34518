#include "core/query/keyframe_search.h"

#include "core/base/parallel.h"
#include "core/search/candidates.h"

namespace semblance {

KeyframeSearch::KeyframeSearch(const Snapshot& snapshot, Request request,
                               const std::function<bool(PhotoId)>& allowed)
    : snapshot_(&snapshot) {
    const PhotoVectors& keyframes = *snapshot.keyframes;
    for (Index row = 0; allowed && row < keyframes.size(); ++row) {
        if (!allowed(keyframes.keys()[row].id)) {
            excluded_.push_back(row);
        }
    }
    // The frames of one video are each other's neighbours, and would hold a walk among them.
    request.usesNeighbours = false;
    scores_ = scoresFor(keyframes, request);
    scores_(excluded_).fill(0);
}

std::unordered_map<PhotoId, float> KeyframeSearch::bestByVideo() const {
    std::unordered_map<PhotoId, float> best;
    for (Index row = 0; const PhotoKey key : snapshot_->keyframes->keys()) {
        best[key.id] = std::max(best[key.id], scores_[row++]);
    }
    return best;
}

std::vector<PhotoId> KeyframeSearch::nearestVideos(Index count) const {
    const PhotoVectors& keyframes = *snapshot_->keyframes;
    std::vector<PhotoId> videos;
    for (const Index row :
         bestRows(keyframes, scores_, std::min(count, keyframes.size() - std::ssize(excluded_)))) {
        videos.push_back(keyframes.keys()[row].id);
    }
    return videos;
}

std::vector<KeyframeSearch::Verified>
KeyframeSearch::verify(const SeenPicture& seen, const LocalFeatures& picture, Job& job) {
    const PhotoVectors& keyframes = *snapshot_->keyframes;
    const std::vector<Index> rows =
        verificationCandidates(seen.image, seen.signature, snapshot_->vocabulary(),
                               snapshot_->topics().words(), keyframes, excluded_, job);
    std::vector<GeometricVerification> verifications(rows.size());
    parallelFor(std::ssize(rows), [&](Index i) {
        job.checkpoint();
        try {
            verifications[i] = compareByGeometry(
                picture,
                snapshot_->keypoints->featuresOf(keyframes.keys()[rows[i]], *snapshot_->photos));
        } catch (const PhotoGone&) {
            verifications[i] = {};
        }
    });

    std::vector<Verified> verified;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        if (verifications[i].mark != Mark::None) {
            scores_[rows[i]] = 1 + verifications[i].sureness();
            verified.push_back({keyframes.keys()[rows[i]].id, verifications[i]});
        }
    }
    std::ranges::sort(verified, {},
                      [](const Verified& one) { return one.verification.sureness(); });
    return verified;
}

} // namespace semblance
