#pragma once

#include "core/query/pipeline.h"

namespace semblance {

/// A filter that the words being typed may be meant as.
struct Suggestion {
    /// Absent for the offer to take a filter's words as plain words.
    std::optional<TermKind> kind;
    std::string label;
    /// How many photos would pass all filters; for plain words, how many have them in a name.
    Index count = 0;
    // What the query becomes.
    std::string text;
    Filter filter;
};

/// What the last words may be the start of, and the other readings of those that have several.
/// `topics` may be null.
[[nodiscard]] std::vector<Suggestion> suggestionsFor(const Query& query,
                                                     const CollectionState& collection,
                                                     const TopicNames* topics, const Job& job);

/// Does ahead of time what the first call of that would do for a catalogue.
void prepareSuggestions(const Catalogue& catalogue);

} // namespace semblance
