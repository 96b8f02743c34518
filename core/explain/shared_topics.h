#pragma once

#include "core/explain/topic_detail.h"
#include "core/search/divergence.h"
#include "core/search/signature.h"

namespace semblance {

/// Why two pictures match: their score in `topics` mode, taken apart.
struct SharedTopics {
    /// One for each topic of the top layer.
    Vector parts;
    /// Those with the largest parts.
    std::vector<WeightedTopic> leading;
    /// The parts of all the others, together.
    float rest = 0;

    [[nodiscard]] float score() const { return parts.sum(); }
};

[[nodiscard]] inline SharedTopics sharedTopics(const Signature& first, const Signature& second,
                                               Index leadingCount) {
    SharedTopics shared{.parts = similarityByTopic(first.layers.back(), second.layers.back())};
    shared.leading =
        heaviestTopics(static_cast<int>(first.layers.size()) - 1, shared.parts, leadingCount);
    shared.rest = shared.score();
    for (const WeightedTopic& topic : shared.leading) {
        shared.rest -= topic.weight;
    }
    return shared;
}

} // namespace semblance
