#pragma once

#include "core/catalog/catalog.h"
#include "core/query/search.h"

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

} // namespace semblance
