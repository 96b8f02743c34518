#pragma once

#include "core/query/filter.h"
#include "core/search/example.h"
#include "core/search/mode.h"
#include "core/search/phrase.h"

namespace semblance {

/// Album is that of the filter's album, and NewestFirst without one.
enum class PhotoOrder : std::uint8_t {
    NewestFirst,
    OldestFirst,
    ByName,
    BestRated,
    LastAdded,
    Largest,
    Album
};

/// All that a person asks for. Only the topics in it depend on the model.
struct Query {
    /// The first is the picture that the search began with. With none and no text, the photos are
    /// listed in `order`.
    std::vector<Example> like;
    std::vector<Example> unlike;
    std::vector<TopicPush> pushes;
    /// A few strokes on white, which count if there is no example.
    std::shared_ptr<const Image> sketch;
    /// As it was typed; see Phrase. Beside pictures, it steers them.
    std::string text;
    /// Whether the text is read as a Sentence, and also finds photos by their names and metadata.
    bool findsNames = false;
    Mode mode = defaultMode;
    /// For Mode::Best: from 0, which is Mode::Same, to 1, which is Mode::Kind.
    float kindShare = defaultKindShare;
    /// Whether geometry marks copies and the same scene, and moves them up.
    bool verify = true;
    /// Whether copies and bursts go under the best placed of them.
    bool stack = false;
    Filter filter;
    PhotoOrder order = PhotoOrder::NewestFirst;

    /// A text may turn out to be all filters, which only Results::browses() can tell.
    [[nodiscard]] bool browses() const {
        return like.empty() && !sketch && !Phrase::of(text).saysAnything();
    }
    /// Whether it looks for the same as `other` among the same photos, though in another way.
    [[nodiscard]] bool refines(const Query& other) const {
        return text == other.text && sketch == other.sketch && filter == other.filter &&
               like.empty() == other.like.empty() &&
               (like.empty() || like.front().picture == other.like.front().picture);
    }
    /// For when the model has changed.
    void forgetTopics() {
        pushes.clear();
        filter.topics.clear();
        for (Example& example : like) {
            example.changes.clear();
        }
    }

    friend bool operator==(const Query&, const Query&) = default;
};

} // namespace semblance
