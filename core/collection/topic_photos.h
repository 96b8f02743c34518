#pragma once

#include "core/collection/snapshot.h"
#include "core/search/match.h"

namespace semblance {

class Library;
struct TopicNames;

/// The photos that have any of the topics, the strongest first, each scored by
/// TopicExtent::degreeOf(). Throws UsageError for a topic that the model lacks.
[[nodiscard]] std::vector<Match> photosWith(std::span<const TopicId> topics,
                                            const Snapshot& snapshot, const Job& job);

/// The same as a person sees it: with its namesakes, and under a name the photos of that name.
[[nodiscard]] std::vector<Match> photosOf(TopicId topic, const TopicNames& names,
                                          const Snapshot& snapshot, const Job& job);

/// Calls `visit` with the text and the photos of each name that is `wanted`, whether or not it has
/// a topic.
void forEachName(const TopicNames& names, const Snapshot& snapshot, const Job& job,
                 const std::function<bool(const std::string&)>& wanted,
                 const std::function<void(const std::string&, std::span<const Match>)>& visit);

/// Stores with each name the photos that it has under the snapshot's model, which is about to be
/// replaced.
void settleNames(Library& library, const Snapshot& snapshot, const Job& job);

} // namespace semblance
