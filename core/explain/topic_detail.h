#pragma once

#include "core/explain/survey.h"
#include "core/features/photo_source.h"
#include "core/topics/topic_model.h"

// What there is to say about one topic.
namespace semblance {

struct WeightedTopic {
    TopicId topic;
    float weight = 0;
};

/// For each other topic of its layer, how often it comes with it, by correlation over the photos.
[[nodiscard]] Vector relatedness(const PhotoVectors& vectors, TopicId topic);

/// For each topic of the layer below, its share of the input by which `topic`'s own photos exceed
/// the average one. A weight alone would credit topics that those photos lack, or that all have.
[[nodiscard]] Vector partsOfTopic(const TopicModel& model, const PhotoVectors& vectors,
                                  const TopicSummary& topic);

/// The part of a photo where the topic fires most. With picture words that is the whole photo,
/// since the patches are the least of a topic.
[[nodiscard]] Image topicCrop(const TopicModel& model, const PhotoSource& photos, PhotoId photo,
                              TopicId topic);

/// The `count` topics with the largest of `weights`, which has one for each topic of `layer`.
[[nodiscard]] std::vector<WeightedTopic> heaviestTopics(int layer, const Vector& weights,
                                                        Index count);

} // namespace semblance
