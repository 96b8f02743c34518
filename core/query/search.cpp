#include "core/query/search.h"

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/features/zones.h"
#include "core/media/working_image.h"
#include "core/search/candidates.h"
#include "core/search/likeness.h"

#include <map>
#include <unordered_set>

namespace semblance {
namespace {

/// A region gets a working image of its own. It keeps the words that it has in its picture, unless
/// they are a network's, which tell of their surroundings too.
SeenPicture seeExample(const Snapshot& snapshot, const Example& example) {
    SeenPicture seen = snapshot.see(example.picture);
    if (example.region) {
        const Image part = cropped(seen.image, cellsIn(*example.region, seen.image.size));
        seen.image = resized(part, workingSize(part.size));
        seen.words = snapshot.vocabulary().descriptorOptions().usesNetwork()
                         ? snapshot.vocabulary().wordsOf(seen.image)
                         : windowOf(seen.words, cellsIn(*example.region, seen.words.grid));
        seen.signature = snapshot.signaturesOf({&seen.words, 1}).front();
    }
    return seen;
}

std::optional<Index> rowOfExample(const PhotoVectors& vectors, const Example& example) {
    const PhotoId* photo = std::get_if<PhotoId>(&example.picture);
    return photo != nullptr ? vectors.rowOf(*photo) : std::nullopt;
}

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

/// One query on its way to a ranking.
class Search {
public:
    Search(const Snapshot& snapshot, const Query& query) : snapshot_(&snapshot), query_(&query) {
        if (query.like.empty()) {
            throw Error("a search needs a picture to look for");
        }
        first_ = seeExample(snapshot, query.like.front());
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
        if (snapshot.codes) {
            shortlist_ = snapshot.codes->shortlist(request.like, photosNamedBy(query));
        }
        scores_ = scoresFor(ranked(), request);
    }

    void checkByGeometry(Job& job) {
        const PhotoVectors& vectors = ranked();
        const Example& example = query_->like.front();
        const std::optional<Index> own = rowOfExample(vectors, example);
        std::vector<Index> rows =
            verificationCandidates(first_.image, first_.signature, snapshot_->vocabulary(),
                                   snapshot_->topics().words(), vectors, job);
        std::erase(rows, own);
        const LocalFeatures picture =
            own && !example.region
                ? featuresOf(*own)
                : LocalFeatures{std::make_shared<Keypoints>(findKeypoints(first_.image)),
                                [this] { return first_.image; }};
        std::vector<Verification> verifications(rows.size());
        parallelFor(std::ssize(rows), [&](Index i) {
            job.checkpoint();
            try {
                verifications[i] = compareByGeometry(picture, featuresOf(rows[i]));
            } catch (const Error&) {
                verifications[i] =
                    {}; // The photo has left the library since this snapshot was made.
            }
        });
        placeExamples(0, 0);
        const float best = scores_.maxCoeff();
        for (std::size_t i = 0; i < rows.size(); ++i) {
            if (verifications[i].mark != Mark::None) {
                promote(rows[i], verifications[i], best);
            }
        }
    }

    std::vector<Match> matches(Index top) {
        // A step that a float near 1 can still tell.
        placeExamples(1, 1e-6F);
        std::vector<Match> matches = bestMatches(ranked(), scores_, top);
        for (Match& match : matches) {
            if (const auto found = marks_.find(match.photo); found != marks_.end()) {
                match.mark = found->second;
            }
        }
        if (shortlist_) {
            addTheRestByCode(matches, top);
        }
        return matches;
    }

private:
    [[nodiscard]] const PhotoVectors& ranked() const {
        return shortlist_ ? *shortlist_ : snapshot_->vectors;
    }

    /// They go below the shortlist, but above the unliked photos.
    void addTheRestByCode(std::vector<Match>& matches, Index top) const {
        const auto unliked = std::ranges::find(matches, 0.0F, &Match::score);
        if (unliked - matches.begin() >= top || unliked == matches.begin()) {
            return;
        }
        const float ceiling = (unliked - 1)->score;
        std::unordered_set<PhotoId> listed;
        std::ranges::transform(ranked().keys(), std::inserter(listed, listed.end()), &PhotoKey::id);
        std::vector<Match> rest = snapshot_->codes->byCode(
            first_.signature.profile, std::min(top, snapshot_->size()) + ranked().size());
        std::erase_if(rest, [&](const Match& match) { return listed.contains(match.photo); });
        for (Match& match : rest) {
            match.score *= ceiling;
        }
        matches.insert(unliked, rest.begin(), rest.end());
        matches.resize(std::min(std::ssize(matches), top));
    }

    [[nodiscard]] LocalFeatures featuresOf(Index row) const {
        return snapshot_->keypoints->featuresOf(ranked().keys()[row].id, *snapshot_->photos);
    }

    /// Shares out the room above the `best` unchecked score: its upper half to copies, and its
    /// lower half to the same scene, which matters less and less towards "same kind".
    void promote(Index row, const Verification& verification, float best) {
        const bool copy = verification.mark == Mark::Copy;
        const float earned = best + (1 - best) * ((copy ? 1.0F : 0.0F) + verification.strength) / 2;
        const float sameShare = 1 - kindShareOf(query_->mode, query_->kindShare);
        scores_[row] =
            std::lerp(scores_[row], earned, copy ? 1 : std::clamp(2 * sameShare, 0.0F, 1.0F));
        marks_[ranked().keys()[row].id] = verification.mark;
    }

    /// Gives the liked photos `score`, less a `step` for each before them, and the unliked ones 0.
    void placeExamples(float score, float step) {
        const auto likes = static_cast<float>(query_->like.size());
        scores_ = scores_.cwiseMin(1 - step * likes).cwiseMax(std::numeric_limits<float>::min());
        for (const Example& example : query_->unlike) {
            if (const auto row = rowOfExample(ranked(), example); row && !example.region) {
                scores_[*row] = 0;
            }
        }
        for (Index i = std::ssize(query_->like) - 1; i >= 0; --i) {
            if (const auto row = rowOfExample(ranked(), query_->like[i])) {
                scores_[*row] = score - step * static_cast<float>(i);
            }
        }
    }

    const Snapshot* snapshot_;
    const Query* query_;
    SeenPicture first_;
    /// What is ranked exactly, if that is not the whole collection.
    std::optional<PhotoVectors> shortlist_;
    Column scores_;
    std::map<PhotoId, Mark> marks_;
};

} // namespace

void prepareSearch(const Snapshot& snapshot) {
    if (!snapshot.codes) {
        prepareLikeness(snapshot.vectors);
    }
}

std::vector<Match> search(const Snapshot& snapshot, const Query& query, Index top) {
    return Search(snapshot, query).matches(top);
}

std::vector<Match> checkedSearch(const Snapshot& snapshot, const Query& query, Index top,
                                 Job& job) {
    Search running(snapshot, query);
    if (!isPlain(query.mode) && snapshot.vectors.size() > 0) {
        running.checkByGeometry(job);
    }
    return running.matches(top);
}

} // namespace semblance
