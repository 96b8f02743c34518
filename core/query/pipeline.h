#pragma once

#include "core/catalog/collection.h"
#include "core/query/query.h"
#include "core/search/match.h"

// The one way from a Query to its results: filter, rank, verify, fold pairs, stack.
namespace semblance {

struct Results {
    /// As it was asked.
    Query query;
    /// Has every photo of the results.
    std::shared_ptr<const Catalog> catalog;
    /// Best first, with a RAW and its JPEG as one photo.
    std::vector<Match> matches;
    /// What lies under each match that tops a stack, in rank order.
    std::map<PhotoId, std::vector<Match>> stacked;
};

struct AnswerOptions {
    /// The most matches that are wanted.
    Index top = std::numeric_limits<int>::max();
    /// All results of any query, which may save work.
    const Results* earlier = nullptr;
    /// Gets the first results before the slow steps, if there are any.
    std::function<void(Results)> onFirstResults;
};

/// A query with examples has no matches until there is a snapshot.
[[nodiscard]] Results answer(const Query& query, const CollectionState& collection, Job& job,
                             const AnswerOptions& options = {});

} // namespace semblance
