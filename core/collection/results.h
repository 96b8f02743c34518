#pragma once

#include "core/collection/catalog.h"
#include "core/collection/search.h"
#include "core/evaluate/retrieval.h"

// Searches as a person meets them, where photos are files.
namespace semblance {

enum class Checks : std::uint8_t { None, Geometry };

/// The photo that `file` is, or else one with the same bytes; absent if there is none.
[[nodiscard]] std::optional<PhotoId> photoIn(const std::filesystem::path& file,
                                             const Catalog& catalog,
                                             const std::filesystem::path& photoFolder);

/// The whole collection in rank order, with a RAW and its JPEG as one photo.
[[nodiscard]] std::vector<Match> resultsOf(const Snapshot& snapshot, const Catalog& catalog,
                                           const Query& query, Checks checks, Job& job);

/// Scores resultsOf() with each of the truth's questions in turn as the one picture of `query`.
[[nodiscard]] RetrievalScores scoreSearch(Snapshot snapshot, const Catalog& catalog,
                                          const GroundTruth& truth, const Query& query,
                                          Checks checks, Job& job,
                                          const RankingObserver& observer = {});
/// The same with sub-folders as categories.
[[nodiscard]] RetrievalScores scoreSearch(Snapshot snapshot, const Catalog& catalog,
                                          const Query& query, Checks checks, Job& job);

} // namespace semblance
