#pragma once

#include "core/catalog/snapshot.h"
#include "core/search/example.h"
#include "core/search/ranking.h"

// Both searches give the `top` best matches, best first, with the liked photos of the collection at
// the head and the unliked ones at the end. They throw Error if an example is no longer in the
// library.
namespace semblance {

/// Takes the wait, up to half a second, out of a snapshot's first search. Calling it is optional.
void prepareSearch(const Snapshot& snapshot);

/// The first ranking, quick enough to follow a slider. It has no marks.
[[nodiscard]] std::vector<Match> search(const Snapshot& snapshot, const Query& query, Index top);

/// The final ranking: the first one, after the photos that may be copies of the query's first
/// picture, or show its scene, have been checked by geometry, marked and moved up. In the plain
/// modes it is the first ranking itself.
[[nodiscard]] std::vector<Match> checkedSearch(const Snapshot& snapshot, const Query& query,
                                               Index top, Job& job);

} // namespace semblance
