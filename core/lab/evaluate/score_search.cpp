#include "core/lab/evaluate/score_search.h"

#include "core/catalog/raw_pairs.h"

namespace semblance {

RetrievalScores scoreSearch(Snapshot snapshot, const Catalog& catalog, const GroundTruth& truth,
                            const Query& query, Checks checks, Job& job,
                            const RankingObserver& observer) {
    // Every photo is asked for many times over, so here the memory is well spent.
    constexpr std::size_t keptKeypoints = 20'000;
    snapshot.keypoints = std::make_shared<KeypointCache>(keptKeypoints);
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
        return resultsOf(snapshot, catalog, own, checks, job);
    };
    return scoreRetrieval(questions, ranker, truth, job, observer);
}

RetrievalScores scoreSearch(Snapshot snapshot, const Catalog& catalog, const Query& query,
                            Checks checks, Job& job) {
    return scoreSearch(std::move(snapshot), catalog, subFolderTruth(catalog), query, checks, job);
}

} // namespace semblance
