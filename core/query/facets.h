#pragma once

#include "core/collection/collection_state.h"
#include "core/collection/topic_cards.h"
#include "core/query/query.h"

namespace semblance {

/// One way to narrow a filter, or a heading over several.
struct Facet {
    std::string label;
    /// How many photos would pass.
    Index count = 0;
    /// Absent for a mere heading.
    std::optional<Filter> filter;
    std::vector<Facet> finer;
};

/// A heading for each kind of filter, over the values that the photos have. A value takes the place
/// of its kind's in the query's filter, but keywords, people and topics are added.
[[nodiscard]] std::vector<Facet> facetsOf(const Query& query, const CollectionState& collection,
                                          const TopicCards& cards, const Job& job);

/// Each part of a filter in words, with the filter less that part.
[[nodiscard]] std::vector<std::pair<std::string, Filter>> partsOf(const Filter& filter,
                                                                  const TopicCards& cards);

} // namespace semblance
