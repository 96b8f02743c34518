#include "core/lab/evaluate/retrieval.h"

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/base/translate.h"

#include <numeric>

namespace semblance {
namespace {

/// All zero if nothing is relevant.
RetrievalScores scoresOfOne(const std::vector<Grade>& grades) {
    const Hits hits(grades.begin(), grades.end());
    if (std::ranges::count(grades, 0) == std::ssize(grades)) {
        return {};
    }
    const ElevenPoints curve = interpolatedPrecision(hits);
    return {.meanAveragePrecision = averagePrecision(hits),
            .precisionAt10 = precisionAt(hits, 10),
            .precisionAt20 = precisionAt(hits, 20),
            .precisionAt30 = precisionAt(hits, 30),
            .recallAt10 = recallAt(hits, 10),
            .recallAt20 = recallAt(hits, 20),
            .recallAt30 = recallAt(hits, 30),
            .rPrecision = rPrecision(hits),
            .averageRetrievalRate = retrievalRate(hits),
            .ndcgAt10 = normalisedDcg(grades, 10),
            .elevenPointPrecision = std::reduce(curve.begin(), curve.end()) / curve.size(),
            .precisionByRecall = curve,
            .queries = 1};
}

RetrievalScores meanOverQueries(std::span<const RetrievalScores> byQuery) {
    RetrievalScores mean;
    for (const RetrievalScores& scores : byQuery) {
        mean.queries += scores.queries;
        mean.marked += scores.marked;
        mean.markedAcross += scores.markedAcross;
    }
    if (mean.queries == 0) {
        throw Error(translate(
            "nothing to score: no query has a relevant photo. Unless other ground truth is "
            "given, sub-folders are the categories, and one must hold two photos"));
    }
    const auto queries = static_cast<double>(mean.queries);
    for (const auto& measure : retrievalMeasures) {
        for (const RetrievalScores& scores : byQuery) {
            mean.*measure.value += scores.*measure.value;
        }
        mean.*measure.value /= queries;
    }
    for (const RetrievalScores& scores : byQuery) {
        for (std::size_t level = 0; level < mean.precisionByRecall.size(); ++level) {
            mean.precisionByRecall.at(level) += scores.precisionByRecall.at(level) / queries;
        }
    }
    return mean;
}

} // namespace

RetrievalScores scoreRetrieval(std::span<const Question> questions, const Ranker& ranker,
                               const GroundTruth& truth, Job& job,
                               const RankingObserver& observer) {
    std::vector<RetrievalScores> byQuery(questions.size());
    job.begin(translate("Scoring the rankings"), std::ssize(questions));
    parallelFor(std::ssize(questions), [&](Index row) {
        std::vector<PhotoId> photos;
        std::vector<Grade> grades;
        Index marked = 0;
        Index markedAcross = 0;
        for (const Match& match : ranker(row)) {
            if (const std::optional<Grade> grade = truth.gradeOf(questions[row], match.photo)) {
                photos.push_back(match.photo);
                grades.push_back(*grade);
                marked += match.mark != Mark::None ? 1 : 0;
                markedAcross += match.mark != Mark::None && *grade == 0 ? 1 : 0;
            }
        }
        RetrievalScores& scores = byQuery[row] = scoresOfOne(grades);
        scores.marked = marked;
        scores.markedAcross = markedAcross;
        if (observer && scores.queries > 0) {
            observer(questions[row], photos);
        }
        job.advance();
    });
    return meanOverQueries(byQuery);
}

RetrievalScores scoreRetrieval(std::span<const PhotoKey> queries, const Ranker& ranker,
                               const GroundTruth& truth, Job& job) {
    return scoreRetrieval(truth.questions(queries), ranker, truth, job);
}

RetrievalScores scoreRetrieval(const PhotoVectors& vectors, Mode mode, const GroundTruth& truth,
                               Job& job) {
    const auto ranker = [&](Index row) {
        return rank(vectors, vectors.signature(row), mode, vectors.size());
    };
    return scoreRetrieval(vectors.keys(), ranker, truth, job);
}

} // namespace semblance
