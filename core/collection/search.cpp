#include "core/collection/search.h"

namespace semblance {

std::vector<Match> search(const Snapshot& snapshot, const Query& query, Index top) {
    return rank(snapshot.vectors, snapshot.see(query.like.front().picture).signature, query.mode,
                top);
}

} // namespace semblance
