#include "core/query/pipeline.h"

#include "core/query/browse.h"
#include "core/query/examples.h"
#include "core/query/search.h"
#include "core/query/stacks.h"
#include "core/search/likeness.h"

namespace semblance {
namespace {

Results browsed(const Query& query, const CollectionState& collection,
                const AnswerOptions& options) {
    const Catalog& catalog = *collection.catalog;
    const Results* earlier = options.earlier;
    const bool again = earlier != nullptr && earlier->query == query &&
                       earlier->catalog->folders == catalog.folders;
    Results results{query, collection.catalog,
                    again ? browseAgain(query, catalog, *earlier->catalog, earlier->matches)
                          : browse(query, catalog)};
    results.matches.resize(std::min(std::ssize(results.matches), options.top));
    return results;
}

/// The steps after ranking.
Results finished(const Search& search, const Query& query, const CollectionState& collection,
                 Index top) {
    const Catalog& catalog = *collection.catalog;
    const Snapshot& snapshot = *collection.snapshot;
    std::vector<Match> matches =
        search.matches(top + catalog.pairs.size() + (query.stack ? mostStacked(snapshot) : 0));
    std::erase_if(matches,
                  [&](const Match& match) { return catalog.find(match.photo) == nullptr; });

    Results results{query, collection.catalog, catalog.pairs.folded(std::move(matches))};
    if (query.stack) {
        for (Stack& stack : stacked(std::exchange(results.matches, {}), snapshot, catalog)) {
            results.matches.push_back(stack.top);
            if (!stack.others.empty()) {
                results.stacked[stack.top.photo] = std::move(stack.others);
            }
        }
    }
    results.matches.resize(std::min(std::ssize(results.matches), top));
    return results;
}

} // namespace

Results answer(const Query& query, const CollectionState& collection, Job& job,
               const AnswerOptions& options) {
    if (query.browses()) {
        return browsed(query, collection, options);
    }
    if (!collection.snapshot) {
        return {query, collection.catalog};
    }

    const Catalog& catalog = *collection.catalog;
    const PhotoTest test(query.filter, catalog);
    const auto passes = [&](PhotoId id) {
        const Photo* photo = catalog.find(id);
        return photo != nullptr && test.passes(*photo);
    };
    const Query resolved = withOwnPhotos(query, collection);
    Search search(*collection.snapshot, resolved,
                  query.filter.passesAll() ? Search::Allowed() : passes);
    if (query.verify) {
        if (options.onFirstResults) {
            // Listing a million photos would hold up the first screen of them.
            options.onFirstResults(finished(
                search, query, collection,
                collection.snapshot->codes ? std::min(options.top, shortlistSize) : options.top));
        }
        search.verify(job);
    }
    return finished(search, query, collection, options.top);
}

} // namespace semblance
