#pragma once

#include "core/collection/snapshot.h"
#include "core/query/moments.h"
#include "core/search/ranking.h"

namespace semblance {

/// The part of a Search that looks into videos. A video is as near as its nearest keyframe.
class KeyframeSearch {
public:
    /// A keyframe that geometry has recognised.
    struct Verified {
        PhotoId video = 0;
        GeometricVerification verification;
    };

    /// The snapshot must have keyframes, and outlive it. An empty `allowed` allows every video.
    KeyframeSearch(const Snapshot& snapshot, Request request,
                   const std::function<bool(PhotoId)>& allowed);

    /// The score of each video's nearest keyframe.
    [[nodiscard]] std::unordered_map<PhotoId, float> bestByVideo() const;
    /// The videos of the `count` nearest keyframes, some perhaps more than once.
    [[nodiscard]] std::vector<PhotoId> nearestVideos(Index count) const;

    /// Checks the keyframes that may show the picture itself, and puts those that do above the
    /// others. The surest come last.
    [[nodiscard]] std::vector<Verified> verify(const SeenPicture& seen,
                                               const LocalFeatures& picture, Job& job);

    [[nodiscard]] KeyframeScores scores() const { return {snapshot_->keyframes->keys(), scores_}; }

private:
    const Snapshot* snapshot_;
    std::vector<Index> excluded_;
    Column scores_;
};

} // namespace semblance
