#include "core/evaluate/retrieval.h"

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/evaluate/metrics.h"

namespace semblance {

RetrievalScores scoreRetrieval(std::span<const PhotoKey> queries, const Ranker& ranker,
                               const GroundTruth& truth, Job& job) {
    std::vector<RetrievalScores> byQuery(queries.size());
    job.begin("Scoring the rankings", std::ssize(queries));
    parallelFor(std::ssize(queries), [&](Index row) {
        const PhotoId query = queries[row].id;
        RetrievalScores& scores = byQuery[row];
        Hits hits;
        for (const Match& match : ranker(row)) {
            if (match.photo != query) {
                hits.push_back(truth.relevant(query, match.photo));
                scores.marked += match.mark != Mark::None ? 1 : 0;
                scores.markedAcross += match.mark != Mark::None && !hits.back() ? 1 : 0;
            }
        }
        scores.meanAveragePrecision = averagePrecision(hits);
        scores.precisionAt10 = precisionAt(hits, 10);
        scores.queries = scores.meanAveragePrecision > 0 ? 1 : 0;
        job.advance();
    });
    RetrievalScores total;
    for (const RetrievalScores& scores : byQuery) {
        total.meanAveragePrecision += scores.meanAveragePrecision;
        total.precisionAt10 += scores.precisionAt10;
        total.queries += scores.queries;
        total.marked += scores.marked;
        total.markedAcross += scores.markedAcross;
    }
    if (total.queries == 0) {
        throw Error("nothing to score: sub-folders are the categories, and none holds two photos");
    }
    total.meanAveragePrecision /= static_cast<double>(total.queries);
    total.precisionAt10 /= static_cast<double>(total.queries);
    return total;
}

RetrievalScores scoreRetrieval(const PhotoVectors& vectors, Mode mode, const GroundTruth& truth,
                               Job& job) {
    const auto ranker = [&](Index row) {
        return rank(vectors, vectors.signature(row), mode, vectors.size());
    };
    return scoreRetrieval(vectors.keys(), ranker, truth, job);
}

} // namespace semblance
