#include "core/lab/evaluate/score_search.h"

#include "core/query/search.h"

namespace semblance {

RetrievalScores scoreSearch(Snapshot snapshot, std::shared_ptr<const Catalogue> catalogue,
                            const GroundTruth& truth, const Query& query, Job& job,
                            const RankingObserver& observer) {
    // Every photo is asked for many times over, so here the memory is well spent.
    constexpr std::size_t keptKeypoints = 20'000;
    snapshot.keypoints = std::make_shared<KeypointCache>(keptKeypoints);
    prepareSearch(snapshot);
    const CollectionState collection{std::move(catalogue), std::make_shared<Snapshot>(snapshot)};
    const FilePairs& pairs = collection.catalogue->pairs;
    std::vector<PhotoKey> photos = snapshot.keys();
    std::erase_if(photos, [&](PhotoKey key) { return !pairs.isShown(key.id); });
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
        return answer(own, collection, job).matches;
    };
    return scoreRetrieval(questions, ranker, truth, job, observer);
}

} // namespace semblance
