#pragma once

#include "core/query/filter.h"
#include "core/search/example.h"
#include "core/search/mode.h"

namespace semblance {

enum class PhotoOrder : std::uint8_t { NewestFirst, OldestFirst, ByName };

/// All that a person asks for. Only its pushes depend on the model.
struct Query {
    /// The first is the picture that the search began with. With none, the photos are listed in
    /// `order`.
    std::vector<Example> like;
    std::vector<Example> unlike;
    std::vector<TopicPush> pushes;
    Mode mode = defaultMode;
    /// For Mode::Best: from 0, which is Mode::Same, to 1, which is Mode::Kind.
    float kindShare = defaultKindShare;
    /// Whether geometry marks copies and the same scene, and moves them up.
    bool verify = true;
    /// Whether copies and bursts go under the best placed of them.
    bool stack = false;
    Filter filter;
    PhotoOrder order = PhotoOrder::NewestFirst;

    [[nodiscard]] bool browses() const { return like.empty(); }

    friend bool operator==(const Query&, const Query&) = default;
};

} // namespace semblance
