#pragma once

#include "core/collection/collection_state.h"
#include "core/collection/topic_names.h"
#include "core/query/browse.h"
#include "core/query/query.h"
#include "core/query/sentence/sentence.h"
#include "core/search/match.h"

// The one way from a Query to its results: filter, rank, verify, fold pairs, stack.
namespace semblance {

struct Results {
    /// As it was asked.
    Query query;
    /// Has every photo of the results.
    std::shared_ptr<const Catalogue> catalogue;
    /// Best first, with the two files of a pair as one photo.
    std::vector<Match> matches;
    /// What lies under each match that tops a stack, in rank order.
    std::map<PhotoId, std::vector<Match>> stacked;
    /// For a text without pictures: how many photos each Group has, whether or not they are listed.
    GroupSizes groups;
    /// How many were found, before stacking.
    Index passing = 0;
    /// What browsing thinned out, if it did.
    std::shared_ptr<const Listing> listing;
    /// What the query's text was taken to say.
    Sentence sentence;
    /// For each video among the matches: the seconds at which it matches well, in rising order.
    std::map<PhotoId, std::vector<float>> moments;
    /// The whole answer needs a network that has not been downloaded.
    bool needsDownload = false;

    /// Whether they are listed in the query's order, and not ranked.
    [[nodiscard]] bool browses() const {
        return query.like.empty() && !query.sketch && !sentence.phrase.saysAnything();
    }
    /// The words that were looked for in the photos' writing, for writtenWordsFound().
    [[nodiscard]] std::string soughtWriting() const;
};

struct AnswerOptions {
    /// The most matches that are wanted.
    Index top = std::numeric_limits<int>::max();
    /// That of any earlier results, which saves sorting.
    std::shared_ptr<const Listing> listing;
    /// Those that the query's text may find.
    std::shared_ptr<const TopicNames> topicNames;
    /// Gets the first results before the slow steps, if there are any.
    std::function<void(Results)> onFirstResults;
};

/// It has no filters unless the query finds names. `names` may be null.
[[nodiscard]] Sentence sentenceOf(const Query& query, const CollectionState& collection,
                                  const TopicNames* names, const Job& job);

/// Tests for the query's filter, with its topics, and for those of its sentence.
[[nodiscard]] PhotoTest photoTestFor(const Query& query, const Sentence& sentence,
                                     const CollectionState& collection, const TopicNames* names,
                                     const Job& job);

/// The photos that have all of the filter's topics and say its words, in rising order; absent if it
/// has neither. `names` may be null.
[[nodiscard]] std::optional<std::vector<PhotoId>> withinContent(const Filter& filter,
                                                                const CollectionState& collection,
                                                                const TopicNames* names,
                                                                const Job& job);

/// A query with examples has no matches until there is a snapshot. What a text means is known only
/// for the photos whose embeddings the collection has loaded.
[[nodiscard]] Results answer(const Query& query, const CollectionState& collection, Job& job,
                             const AnswerOptions& options = {});

} // namespace semblance
