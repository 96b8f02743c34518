#pragma once

#include "core/explain/topic_profile.h"

namespace semblance {

using NameId = std::int64_t;

/// A name that a person gave to a topic. It outlives the model that the topic was in.
struct StoredName {
    /// Zero until it is stored.
    NameId id = 0;
    std::string text;
    /// The model that the topic was in.
    std::int64_t model = 0;
    TopicProfile profile;

    /// One without a text is a mark that hides its topic.
    [[nodiscard]] bool hides() const { return text.empty(); }
};

} // namespace semblance
