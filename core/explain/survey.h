#pragma once

#include "core/base/job.h"
#include "core/explain/topic_strength.h"

#include <string>

namespace semblance {

class PhotoSource;

struct TopicSummary {
    TopicId id;
    TopicExtent extent;
    /// Of the photos, those that have it.
    float share = 0;
    /// Up to strongestPhotoCount, the strongest first, and no two of them copies.
    std::vector<PhotoId> strongest;
    /// How many of those have the topic; at least one.
    Index ownPhotos = 0;
    /// What a new photo has to reach to be among them.
    float weakest = 0;
    /// The index of the topic that it repeats.
    std::optional<int> like;
    /// Some of the photos that have it, spread from the strongest to the weakest.
    std::vector<PhotoId> typical;
    /// The index of the live topic that it belongs to in the layer above.
    std::optional<int> parent;
    /// The program's name for it; empty if none fits, or none has been looked for.
    std::string suggested;
    /// The nouns that it reconstructs, the likeliest first.
    std::vector<std::string> nouns;
};

inline constexpr Index strongestPhotoCount = 8;

/// How the topics of one layer behave over a collection.
struct LayerSurvey {
    /// By index.
    std::vector<TopicSummary> topics;
    /// The live topics, such that the first few are a varied overview of the collection.
    std::vector<int> order;
    /// For each topic, the mean profile of its strongest photos, or a stand-in where they have
    /// none.
    Matrix profiles;
    /// The collection's mean Signature::words.
    Vector meanWords;
};

/// Under a model with picture words, it takes `photos` to tell copies apart from like photos.
[[nodiscard]] LayerSurvey surveyLayer(const PhotoVectors& vectors, const TopicModel& model,
                                      int layer, Job& job, const PhotoSource* photos = nullptr);

/// Brings the strongest photos up to date after a few changes, and leaves the rest as it was. The
/// photos that are `gone` are in order of id, and the new ones are the rows from `firstNew` on.
void updateSurvey(LayerSurvey& survey, const PhotoVectors& vectors, const TopicModel& model,
                  std::span<const PhotoId> gone, Index firstNew,
                  const PhotoSource* photos = nullptr);

/// For each row of `vectors`, the position in `topics` of the one that it has most; -1 if it has
/// none.
[[nodiscard]] std::vector<int> strongestAmong(std::span<const TopicSummary> topics,
                                              const PhotoVectors& vectors, const TopicModel& model);

/// The activations of a fair sample of the photos, photos × topics.
[[nodiscard]] Matrix sampledActivations(const PhotoVectors& vectors, int layer);

/// The rows of a topic's TopicSummary::ownPhotos.
[[nodiscard]] std::vector<Index> ownRowsOf(const TopicSummary& topic, const PhotoVectors& vectors);

} // namespace semblance
