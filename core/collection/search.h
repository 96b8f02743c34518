#pragma once

#include "core/collection/snapshot.h"
#include "core/search/query.h"
#include "core/search/ranking.h"

namespace semblance {

/// The `top` best matches, best first. Throws Error if an example is no longer in the library.
[[nodiscard]] std::vector<Match> search(const Snapshot& snapshot, const Query& query, Index top);

} // namespace semblance
