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
    /// The last of those, which a new photo has to beat.
    PhotoKey weakest;
    float weakestActivation = 0;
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

/// Brings the strongest photos up to date after a few changes, and leaves the rest as it was. The
/// photos that are `gone` are in order of id, and the new ones are the rows from `firstNew` on.
void updateSurvey(LayerSurvey& survey, const PhotoVectors& vectors, std::span<const PhotoId> gone,
                  Index firstNew);

/// For each row of `vectors`, the position in `topics` of the one whose strongest photos it is most
/// like.
[[nodiscard]] std::vector<int> nearestTopics(const PhotoVectors& vectors,
                                             std::span<const TopicSummary> topics);

/// The activations of a fair sample of the photos, photos × topics.
[[nodiscard]] Matrix sampledActivations(const PhotoVectors& vectors, int layer);

} // namespace semblance
