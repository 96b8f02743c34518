#pragma once

#include "core/collection/snapshot.h"
#include "core/search/match.h"

namespace semblance {

/// The photos that have any of the topics, the strongest first, each scored by
/// TopicExtent::degreeOf(). Throws UsageError for a topic that the model lacks.
[[nodiscard]] std::vector<Match> photosWith(std::span<const TopicId> topics,
                                            const Snapshot& snapshot, const Job& job);

} // namespace semblance
