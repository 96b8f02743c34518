#include "core/collection/results.h"

#include "core/base/error.h"
#include "core/collection/raw_pairs.h"

#include <fmt/core.h>

namespace semblance {
namespace {

std::vector<Match> foldedRanking(const Snapshot& snapshot, const RawPairs& pairs,
                                 const Query& query, Checks checks, Job& job) {
    const Index all = snapshot.size();
    return pairs.folded(checks == Checks::Geometry ? checkedSearch(snapshot, query, all, job)
                                                   : search(snapshot, query, all));
}

std::uint64_t hashOfQueryFile(const std::filesystem::path& file) {
    try {
        return hashOf(readFile(file, maxPhotoBytes));
    } catch (const Error& error) {
        throw Error(fmt::format("{}: {}", file.string(), error.what()));
    }
}

} // namespace

std::optional<PhotoId> photoIn(const std::filesystem::path& file, const Catalog& catalog,
                               const std::filesystem::path& photoFolder) {
    const std::uint64_t hash = hashOfQueryFile(file);
    std::optional<PhotoId> found;
    for (const Photo& photo : catalog.photos) {
        std::error_code unknown;
        if (photo.key.contentHash == hash &&
            (!found || std::filesystem::equivalent(file, photoFolder / photo.file.path, unknown))) {
            found = photo.key.id;
        }
    }
    return found;
}

std::vector<Match> resultsOf(const Snapshot& snapshot, const Catalog& catalog, const Query& query,
                             Checks checks, Job& job) {
    return foldedRanking(snapshot, RawPairs(catalog), query, checks, job);
}

RetrievalScores scoreSearch(Snapshot snapshot, const Catalog& catalog, const GroundTruth& truth,
                            const Query& query, Checks checks, Job& job,
                            const RankingObserver& observer) {
    // Every photo is asked for many times over, so here the memory is well spent.
    constexpr std::size_t keptLandmarks = 20'000;
    snapshot.landmarks = std::make_shared<LandmarkCache>(keptLandmarks);
    prepareSearch(snapshot);
    const RawPairs pairs(catalog);
    std::vector<PhotoKey> photos = snapshot.keys();
    std::erase_if(photos, [&](PhotoKey key) { return pairs.shownFor(key.id) != key.id; });
    const std::vector<Question> questions = truth.questions(photos);
    const PhotoVectors& vectors = snapshot.vectors;
    const auto ranker = [&](Index i) {
        const Question& question = questions[i];
        // A plain mode needs nothing of a whole photo but its stored signature.
        if (const auto row = vectors.rowOf(question.photo);
            row && !snapshot.codes && !question.region && isPlain(query.mode)) {
            return pairs.folded(rank(vectors, vectors.signature(*row), query.mode, vectors.size()));
        }
        Query own = query;
        own.like = {{question.photo, question.region}};
        return foldedRanking(snapshot, pairs, own, checks, job);
    };
    return scoreRetrieval(questions, ranker, truth, job, observer);
}

RetrievalScores scoreSearch(Snapshot snapshot, const Catalog& catalog, const Query& query,
                            Checks checks, Job& job) {
    return scoreSearch(std::move(snapshot), catalog, catalog.subFolderTruth(), query, checks, job);
}

} // namespace semblance
