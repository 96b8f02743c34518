#pragma once

#include "core/query/search.h"

// The ranking alone, for tests and benchmarks that have no catalogue.
namespace semblance::test {

[[nodiscard]] inline std::vector<Match> search(const Snapshot& snapshot, const Query& query,
                                               Index top) {
    return Search(snapshot, query).matches(top);
}

[[nodiscard]] inline std::vector<Match> checkedSearch(const Snapshot& snapshot, const Query& query,
                                                      Index top, Job& job) {
    Search running(snapshot, query);
    running.verify(job);
    return running.matches(top);
}

} // namespace semblance::test
