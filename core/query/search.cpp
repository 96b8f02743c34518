#include "core/query/search.h"

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/media/working_image.h"
#include "core/query/examples.h"
#include "core/search/candidates.h"
#include "core/search/profile_ranking.h"

#include <map>
#include <unordered_set>

namespace semblance {
namespace {

/// The least step that a float near 1 can tell with ease.
constexpr float scoreStep = 1e-6F;
/// A thousand of those.
constexpr float leastRoomForMarks = 1e-3F;

std::vector<PhotoId> photosNamedBy(const Query& query) {
    std::vector<PhotoId> photos;
    for (const auto* examples : {&query.like, &query.unlike}) {
        for (const Example& example : *examples) {
            if (const PhotoId* photo = std::get_if<PhotoId>(&example.picture)) {
                photos.push_back(*photo);
            }
        }
    }
    return photos;
}

} // namespace

void prepareSearch(const Snapshot& snapshot) {
    if (!snapshot.codes) {
        prepareProfileRanking(snapshot.vectors);
    }
}

void markLikely(std::span<Match> matches) {
    // The examples and their copies say nothing of how near the others come.
    constexpr float twinScore = 0.98F;
    const auto best = std::ranges::find_if(matches, [](const Match& match) {
        return match.mark == Mark::None && match.score < twinScore;
    });
    const float least = leastLikelyScore(best != matches.end() ? best->score : 0);
    for (Match& match : matches) {
        match.group = match.score >= least ? Group::Likely : Group::Unlikely;
    }
}

Search::Search(const Snapshot& snapshot, const Query& query, const Allowed& allowed)
    : snapshot_(&snapshot),
      query_(&query),
      first_(seeExample(snapshot, query.like.at(0))),
      codes_(snapshot.codes) {
    Request request{.like = {first_.signature},
                    .pushes = query.pushes,
                    .mode = query.mode,
                    .kindShare = query.kindShare};
    for (const Example& example : std::span(query.like).subspan(1)) {
        request.like.push_back(seeExample(snapshot, example).signature);
    }
    for (const Example& example : query.unlike) {
        request.unlike.push_back(seeExample(snapshot, example).signature);
    }

    if (snapshot.keyframes) {
        keyframes_.emplace(snapshot, request, allowed);
    }
    if (codes_) {
        if (allowed) {
            codes_ = keepingOnly(codes_, [&](PhotoKey key) { return allowed(key.id); });
        }
        std::vector<PhotoId> wanted = photosNamedBy(query);
        if (keyframes_) {
            // A video's code tells only of its cover.
            std::ranges::copy(keyframes_->nearestVideos(shortlistSize / 8),
                              std::back_inserter(wanted));
        }
        shortlist_ = codes_->shortlist(request.like, wanted);
    } else if (allowed) {
        for (Index row = 0; row < ranked().size(); ++row) {
            if (!allowed(ranked().keys()[row].id)) {
                excluded_.push_back(row);
            }
        }
    }
    request.excluded = excluded_;
    scores_ = scoresFor(ranked(), request);
    raiseVideos();
}

void Search::raiseVideos() {
    if (!keyframes_) {
        return;
    }
    const std::unordered_map<PhotoId, float> best = keyframes_->bestByVideo();
    for (Index row = 0; row < ranked().size(); ++row) {
        if (const auto found = best.find(ranked().keys()[row].id); found != best.end()) {
            scores_[row] = std::max(scores_[row], found->second);
        }
    }
}

void Search::steer(const std::function<float(PhotoId)>& factorOf) {
    for (Index row = 0; row < scores_.size(); ++row) {
        scores_[row] *= factorOf(ranked().keys()[row].id);
    }
}

/// The example's own photo, and then the others with its picture, in order of id.
std::vector<Index> Search::rowsOf(const Example& example) const {
    const PhotoId* photo = std::get_if<PhotoId>(&example.picture);
    const std::optional<PhotoKey> own = photo != nullptr ? snapshot_->keyOf(*photo) : std::nullopt;
    const std::vector<PhotoKey>& keys = ranked().keys();
    std::vector<Index> rows;
    for (Index row = 0; own && row < ranked().size(); ++row) {
        if (keys[row].picture == own->picture) {
            rows.push_back(row);
        }
    }
    std::ranges::sort(rows, {},
                      [&](Index row) { return std::pair(keys[row] != own, keys[row].id); });
    return rows;
}

std::vector<Index> Search::leadingRows() const {
    std::vector<Index> rows;
    for (const Example& example : query_->like) {
        std::ranges::copy(rowsOf(example), std::back_inserter(rows));
    }
    return rows;
}

/// Gives the leading photos `leading`, less a step for each before them, the unliked ones 0, and
/// the excluded ones less than that.
Column Search::placedScores(float leading) const {
    const std::vector<Index> leaders = leadingRows();
    const auto room = static_cast<float>(std::max(leaders.size(), query_->like.size()));
    Column scores =
        scores_.cwiseMin(1 - scoreStep * room).cwiseMax(std::numeric_limits<float>::min());
    for (const Example& example : query_->unlike) {
        if (!example.region) {
            scores(rowsOf(example)).fill(0);
        }
    }
    for (Index place = std::ssize(leaders) - 1; place >= 0; --place) {
        scores[leaders[place]] = leading * (1 - scoreStep * static_cast<float>(place));
    }
    scores(excluded_).fill(-1);
    return scores;
}

void Search::verify(Job& job, const CopyTest& isCopy) {
    if (isPlain(query_->mode) || ranked().size() == std::ssize(excluded_)) {
        return;
    }
    const auto featuresOf = [this](PhotoKey photo) {
        return snapshot_->keypoints->featuresOf(photo, *snapshot_->photos);
    };
    const Example& example = query_->like.front();
    const std::vector<Index> identical = rowsOf(example);
    std::vector<Index> rows =
        verificationCandidates(first_.image, first_.signature, snapshot_->vocabulary(),
                               snapshot_->topics().words(), ranked(), excluded_, job);
    std::erase_if(rows, [&](Index row) { return std::ranges::count(identical, row) > 0; });
    for (const Index row : identical) {
        if (const PhotoId photo = ranked().keys()[row].id; Picture(photo) != example.picture) {
            marks_[photo] =
                !isCopy || isCopy(photo, Framing::Identity()) ? Mark::Copy : Mark::SameScene;
        }
    }

    const LocalFeatures picture =
        !identical.empty() && !example.region
            ? featuresOf(ranked().keys()[identical.front()])
            : LocalFeatures{std::make_shared<Keypoints>(findKeypoints(first_.image)),
                            [this] { return first_.image; }};
    std::vector<GeometricVerification> verifications(rows.size());
    parallelFor(std::ssize(rows), [&](Index i) {
        job.checkpoint();
        try {
            verifications[i] = compareByGeometry(picture, featuresOf(ranked().keys()[rows[i]]));
            if (verifications[i].mark == Mark::Copy && isCopy &&
                !isCopy(ranked().keys()[rows[i]].id, verifications[i].framing)) {
                verifications[i].mark = Mark::SameScene;
            }
        } catch (const PhotoGone&) {
            verifications[i] = {};
        }
    });

    const std::size_t photos = rows.size();
    for (const auto& [video, verification] : keyframes_ ? keyframes_->verify(first_, picture, job)
                                                        : std::vector<KeyframeSearch::Verified>()) {
        if (const std::optional<Index> row = ranked().rowOf(video);
            row && std::ranges::count(identical, *row) == 0) {
            rows.push_back(*row);
            verifications.push_back(verification);
        }
    }
    promoteVerified(rows, verifications);
    // A frame that is a copy of the picture does not make its video one.
    for (const Index row : std::span(rows).subspan(photos)) {
        marks_[ranked().keys()[row].id] = Mark::SameScene;
    }
}

void Search::promoteVerified(std::span<const Index> rows,
                             std::span<const GeometricVerification> verifications) {
    scores_ = placedScores(0).cwiseMax(0);
    if (std::ranges::all_of(verifications, [](const GeometricVerification& found) {
            return found.mark == Mark::None;
        })) {
        return;
    }
    // A picture that is saved again scores 1 by its profile, and would leave the marks no room.
    scores_ *= std::min(1.0F, (1 - leastRoomForMarks) / scores_.maxCoeff());
    const float best = scores_.maxCoeff();
    for (std::size_t i = 0; i < rows.size(); ++i) {
        if (verifications[i].mark != Mark::None) {
            promote(rows[i], verifications[i], best);
        }
    }
}

/// Shares out the room above the `best` unverified score: its upper half to copies, and its lower
/// half to the same scene, which matters less and less towards "same kind".
void Search::promote(Index row, const GeometricVerification& verification, float best) {
    const bool copy = verification.mark == Mark::Copy;
    const float earned = best + (1 - best) * verification.sureness();
    const float sameShare = 1 - kindShareOf(query_->mode, query_->kindShare);
    scores_[row] =
        std::lerp(scores_[row], earned, copy ? 1 : std::clamp(2 * sameShare, 0.0F, 1.0F));
    marks_[ranked().keys()[row].id] = verification.mark;
}

std::vector<Match> Search::matches(Index top) const {
    std::vector<Match> matches = bestMatches(
        ranked(), placedScores(1), std::min(top, ranked().size() - std::ssize(excluded_)));
    for (Match& match : matches) {
        if (const auto found = marks_.find(match.photo); found != marks_.end()) {
            match.mark = found->second;
        }
    }
    if (codes_) {
        addTheRestByCode(matches, top);
    }
    return matches;
}

/// They go below the shortlist, but above the unliked photos.
void Search::addTheRestByCode(std::vector<Match>& matches, Index top) const {
    const auto unliked = std::ranges::find(matches, 0.0F, &Match::score);
    if (unliked - matches.begin() >= top || unliked == matches.begin()) {
        return;
    }
    const float ceiling = (unliked - 1)->score;
    std::unordered_set<PhotoId> listed;
    std::ranges::transform(ranked().keys(), std::inserter(listed, listed.end()), &PhotoKey::id);

    std::vector<Match> rest = codes_->byCode(
        first_.signature.profile, std::min(top, std::ssize(codes_->keys)) + ranked().size());
    std::erase_if(rest, [&](const Match& match) { return listed.contains(match.photo); });
    for (Match& match : rest) {
        match.score *= ceiling;
    }
    matches.insert(unliked, rest.begin(), rest.end());
    matches.resize(std::min(std::ssize(matches), top));
}

} // namespace semblance
