#pragma once

#include "core/base/job.h"
#include "core/search/photo_vectors.h"
#include "core/topics/topic_id.h"

namespace semblance {

struct TopicSummary {
    TopicId id;
    /// Of the photos, those in which it reaches half of its highest activation.
    float share = 0;
    /// Up to strongestPhotoCount, the strongest first.
    std::vector<PhotoId> strongest;
};

inline constexpr Index strongestPhotoCount = 8;

/// How the topics of one layer behave over a collection.
struct LayerSurvey {
    /// By index.
    std::vector<TopicSummary> topics;
    /// The live topics, such that the first few are a varied overview of the collection.
    std::vector<int> order;
    Vector meanActivation;
};

[[nodiscard]] LayerSurvey surveyLayer(const PhotoVectors& vectors, int layer, Job& job);

/// For each row of `vectors`, the position in `topics` of the one whose strongest photos it is most
/// like.
[[nodiscard]] std::vector<int> nearestTopics(const PhotoVectors& vectors,
                                             std::span<const TopicSummary> topics);

/// The activations of a fair sample of the photos, photos × topics.
[[nodiscard]] Matrix sampledActivations(const PhotoVectors& vectors, int layer);

} // namespace semblance
