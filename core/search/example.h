#pragma once

#include "core/base/photo_id.h"
#include "core/media/image.h"
#include "core/search/mode.h"
#include "core/topics/topic_id.h"

#include <memory>
#include <optional>
#include <variant>

namespace semblance {

/// A photo of the collection, or the working image of a picture from anywhere.
using Picture = std::variant<PhotoId, std::shared_ptr<const Image>>;

struct Example {
    Picture picture;
    /// The whole picture if absent.
    std::optional<Region> region;

    friend bool operator==(const Example&, const Example&) = default;
};

/// More or less of one topic than the examples have.
struct TopicPush {
    TopicId topic;
    bool more = true;

    friend bool operator==(const TopicPush&, const TopicPush&) = default;
};

/// What a person asks for. Only its pushes depend on the model.
struct Query {
    /// At least one; the first is the picture that the search began with.
    std::vector<Example> like;
    std::vector<Example> unlike;
    std::vector<TopicPush> pushes;
    Mode mode = defaultMode;
    /// For Mode::Best: from 0, which is Mode::Same, to 1, which is Mode::Kind.
    float kindShare = defaultKindShare;

    friend bool operator==(const Query&, const Query&) = default;
};

} // namespace semblance
