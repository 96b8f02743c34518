#pragma once

#include "core/base/job.h"
#include "core/lab/evaluate/ground_truth.h"
#include "core/search/ranking.h"

namespace semblance {

/// Means over the queries; metrics.h defines each.
struct RetrievalScores {
    /// Equation 56.
    double meanAveragePrecision = 0;
    double precisionAt10 = 0;
    double precisionAt20 = 0;
    double precisionAt30 = 0;
    double recallAt10 = 0;
    double recallAt20 = 0;
    double recallAt30 = 0;
    double rPrecision = 0;
    /// Equation 57.
    double averageRetrievalRate = 0;
    double ndcgAt10 = 0;
    /// The mean of precisionByRecall.
    double elevenPointPrecision = 0;
    ElevenPoints precisionByRecall{};
    /// The queries that had a relevant photo to find. The others do not count.
    Index queries = 0;
    /// The results that geometry marked, and those of them that were not relevant.
    Index marked = 0;
    Index markedAcross = 0;
};

/// One figure of a `Scores`.
template <typename Scores>
struct Measure {
    /// In JSON and CSV.
    std::string_view name;
    std::string_view heading;
    double Scores::* value = nullptr;
};

inline constexpr std::array<Measure<RetrievalScores>, 11> retrievalMeasures{
    {{"map", "mAP", &RetrievalScores::meanAveragePrecision},
     {"r-precision", "R-prec", &RetrievalScores::rPrecision},
     {"ndcg@10", "nDCG@10", &RetrievalScores::ndcgAt10},
     {"arr", "ARR", &RetrievalScores::averageRetrievalRate},
     {"11-point", "11-point", &RetrievalScores::elevenPointPrecision},
     {"p@10", "P@10", &RetrievalScores::precisionAt10},
     {"p@20", "P@20", &RetrievalScores::precisionAt20},
     {"p@30", "P@30", &RetrievalScores::precisionAt30},
     {"r@10", "R@10", &RetrievalScores::recallAt10},
     {"r@20", "R@20", &RetrievalScores::recallAt20},
     {"r@30", "R@30", &RetrievalScores::recallAt30}}};

/// The complete ranking for the query at a position. It is called on several threads.
using Ranker = std::function<std::vector<Match>(Index)>;

/// Told each question that counts, with its ranking as it was scored. It is called on several
/// threads.
using RankingObserver = std::function<void(const Question&, std::span<const PhotoId>)>;

/// Leaves junk and the query itself out of each ranking. Throws Error if no query has a relevant
/// photo.
[[nodiscard]] RetrievalScores scoreRetrieval(std::span<const Question> questions,
                                             const Ranker& ranker, const GroundTruth& truth,
                                             Job& job, const RankingObserver& observer = {});

/// For a truth of labels, with each of `queries` as a question.
[[nodiscard]] RetrievalScores scoreRetrieval(std::span<const PhotoKey> queries,
                                             const Ranker& ranker, const GroundTruth& truth,
                                             Job& job);

/// With every photo as a query for rank().
[[nodiscard]] RetrievalScores scoreRetrieval(const PhotoVectors& vectors, Mode mode,
                                             const GroundTruth& truth, Job& job);

} // namespace semblance
