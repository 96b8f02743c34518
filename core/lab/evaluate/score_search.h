#pragma once

#include "core/lab/evaluate/retrieval.h"
#include "core/query/pipeline.h"

namespace semblance {

/// Scores answer() with each of the truth's questions in turn as the one picture of `query`.
[[nodiscard]] RetrievalScores scoreSearch(Snapshot snapshot,
                                          std::shared_ptr<const Catalogue> catalogue,
                                          const GroundTruth& truth, const Query& query, Job& job,
                                          const RankingObserver& observer = {});

} // namespace semblance
