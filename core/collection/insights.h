#pragma once

#include "core/collection/snapshot.h"
#include "core/explain/photo_map.h"
#include "core/explain/survey.h"
#include "core/explain/word_atlas.h"

namespace semblance {

class Library;

/// What the views of a model share, worked out once for each Snapshot.
struct Insights {
    std::shared_ptr<const Snapshot> snapshot;
    std::vector<LayerSurvey> layers;
    WordAtlas atlas;
    /// How many photos have come or gone since all were surveyed.
    Index drift = 0;

    [[nodiscard]] static Insights of(std::shared_ptr<const Snapshot> snapshot, Job& job);
    /// The same for a later snapshot. While it has the same model and nearly the same photos, only
    /// the topics' strongest photos are brought up to date.
    [[nodiscard]] Insights updatedFor(std::shared_ptr<const Snapshot> later, Job& job) const;

    [[nodiscard]] const TopicSummary& summary(TopicId topic) const {
        return layers.at(topic.layer).topics.at(topic.index);
    }
    /// Whether the topic is one of this model's, with photos to show.
    [[nodiscard]] bool has(TopicId topic) const {
        return topic.layer < std::ssize(layers) &&
               topic.index < std::ssize(layers[topic.layer].topics);
    }
    /// Where it fires in its nth strongest photo; empty if it has no such photo.
    [[nodiscard]] Image crop(TopicId topic, std::size_t n) const;
};

/// The stored map of the snapshot, made or brought up to date and stored if need be.
[[nodiscard]] PhotoMap keptMap(Library& library, const Snapshot& snapshot, Job& job);

} // namespace semblance
