#pragma once

#include "core/query/query.h"
#include "core/search/match.h"

namespace semblance {

/// The photos that pass the query's filter, in its order, without the RAWs of pairs. Names go by
/// path, with numbers in their numerical order.
[[nodiscard]] std::vector<Match> browse(const Query& query, const Catalog& catalog);

/// The same, from what the query gave for an `earlier` catalog. Only the photos that differ are
/// sorted.
[[nodiscard]] std::vector<Match> browseAgain(const Query& query, const Catalog& catalog,
                                             const Catalog& earlier, std::span<const Match> listed);

} // namespace semblance
