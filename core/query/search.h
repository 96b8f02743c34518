#pragma once

#include "core/collection/snapshot.h"
#include "core/query/keyframe_search.h"
#include "core/query/query.h"
#include "core/search/ranking.h"

namespace semblance {

/// Takes the wait, up to half a second, out of a snapshot's first search. Calling it is optional.
void prepareSearch(const Snapshot& snapshot);

/// Groups the matches of a search by profile, best first, into the likely ones and the rest.
void markLikely(std::span<Match> matches);

/// One query with examples on its way to a ranking. It sees pictures only.
class Search {
public:
    /// Which photos may be ranked; empty for all.
    using Allowed = std::function<bool(PhotoId)>;

    /// Whether a photo that looks like a copy is one, given how the query's picture lies on it.
    using CopyTest = std::function<bool(PhotoId, const Framing&)>;

    /// Ranks them, quickly enough to follow a slider. Snapshot and query must outlive it. Throws
    /// PhotoGone if an example is no longer in the library.
    Search(const Snapshot& snapshot, const Query& query, const Allowed& allowed = {});

    /// Multiplies each photo's score by a factor of at most 1.
    void steer(const std::function<float(PhotoId)>& factorOf);

    /// Checks by geometry the photos that may be copies of the query's first picture, or show its
    /// scene, and marks them and moves them up. In the plain modes it does nothing.
    void verify(Job& job, const CopyTest& isCopy = {});

    /// The `top` best, best first. Each liked photo leads, with any that have the very same
    /// picture, and the unliked ones come last.
    [[nodiscard]] std::vector<Match> matches(Index top) const;
    /// Those that geometry has recognised score above 1.
    [[nodiscard]] KeyframeScores keyframeScores() const {
        return keyframes_ ? keyframes_->scores() : KeyframeScores();
    }

private:
    [[nodiscard]] const PhotoVectors& ranked() const {
        return shortlist_ ? *shortlist_ : snapshot_->vectors;
    }
    [[nodiscard]] std::vector<Index> rowsOf(const Example& example) const;
    [[nodiscard]] std::vector<Index> leadingRows() const;
    [[nodiscard]] Column placedScores(float leading) const;
    void raiseVideos();
    void promoteVerified(std::span<const Index> rows,
                         std::span<const GeometricVerification> verifications);
    void promote(Index row, const GeometricVerification& verification, float best);
    void addTheRestByCode(std::vector<Match>& matches, Index top) const;

    const Snapshot* snapshot_;
    const Query* query_;
    SeenPicture first_;
    /// Of the allowed photos, in a collection that has codes.
    std::shared_ptr<const CodeIndex> codes_;
    /// What is ranked exactly, if that is not the whole collection.
    std::optional<PhotoVectors> shortlist_;
    /// The rows of ranked() that are not allowed, in rising order.
    std::vector<Index> excluded_;
    Column scores_;
    std::optional<KeyframeSearch> keyframes_;
    std::map<PhotoId, Mark> marks_;
};

} // namespace semblance
