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

/// The live topics of its layer that most often come with it, by correlation over the photos.
[[nodiscard]] std::vector<WeightedTopic>
relatedTopics(const PhotoVectors& vectors, const LayerSurvey& survey, TopicId topic, Index count);

/// The live topics of the layer `below` that speak most for it, each with its share of the weight.
[[nodiscard]] std::vector<WeightedTopic>
partsOfTopic(const TopicModel& model, const LayerSurvey& below, TopicId topic, Index count);

/// The part of a photo where the topic fires most.
[[nodiscard]] Image topicCrop(const TopicModel& model, const PhotoSource& photos, PhotoId photo,
                              TopicId topic);

/// The `count` topics with the largest of `weights`, which has one for each topic of `layer`.
[[nodiscard]] std::vector<WeightedTopic> heaviestTopics(int layer, const Vector& weights,
                                                        Index count);

/// Its entries for topics that are not live are zero.
[[nodiscard]] Vector onlyLive(const Vector& weights, const LayerSurvey& survey);

} // namespace semblance
