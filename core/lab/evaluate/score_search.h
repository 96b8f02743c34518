#pragma once

#include "core/lab/evaluate/retrieval.h"
#include "core/query/results.h"

namespace semblance {

/// Scores resultsOf() with each of the truth's questions in turn as the one picture of `query`.
[[nodiscard]] RetrievalScores scoreSearch(Snapshot snapshot, const Catalog& catalog,
                                          const GroundTruth& truth, const Query& query,
                                          Checks checks, Job& job,
                                          const RankingObserver& observer = {});
/// The same with sub-folders as categories.
[[nodiscard]] RetrievalScores scoreSearch(Snapshot snapshot, const Catalog& catalog,
                                          const Query& query, Checks checks, Job& job);

} // namespace semblance
