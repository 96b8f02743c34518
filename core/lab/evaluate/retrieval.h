#pragma once

#include "core/base/job.h"
#include "core/base/translate.h"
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
    std::string_view meaning;
};

inline constexpr std::array<Measure<RetrievalScores>, 11> retrievalMeasures{
    {{"map", translatable("mAP"), &RetrievalScores::meanAveragePrecision,
      translatable("Mean average precision says how far up the right photos come. 1 is perfect.")},
     {"r-precision", translatable("R-prec"), &RetrievalScores::rPrecision,
      translatable(
          "This is the share of right photos among as many results as there are right ones.")},
     {"ndcg@10", translatable("nDCG@10"), &RetrievalScores::ndcgAt10,
      translatable("This scores the first ten results, and the first of them count most.")},
     {"arr", translatable("ARR"), &RetrievalScores::averageRetrievalRate,
      translatable("The average retrieval rate is the share of the right photos that are found.")},
     {"11-point", translatable("11-point"), &RetrievalScores::elevenPointPrecision,
      translatable("This is the mean height of the curve of precision against recall.")},
     {"p@10", translatable("P@10"), &RetrievalScores::precisionAt10,
      translatable("This is the share of the first 10 results that are right.")},
     {"p@20", translatable("P@20"), &RetrievalScores::precisionAt20,
      translatable("This is the share of the first 20 results that are right.")},
     {"p@30", translatable("P@30"), &RetrievalScores::precisionAt30,
      translatable("This is the share of the first 30 results that are right.")},
     {"r@10", translatable("R@10"), &RetrievalScores::recallAt10,
      translatable("This is the share of the right photos that come in the first 10 results.")},
     {"r@20", translatable("R@20"), &RetrievalScores::recallAt20,
      translatable("This is the share of the right photos that come in the first 20 results.")},
     {"r@30", translatable("R@30"), &RetrievalScores::recallAt30,
      translatable("This is the share of the right photos that come in the first 30 results.")}}};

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
