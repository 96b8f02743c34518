#pragma once

#include "core/features/word_map.h"
#include "core/topics/topic_model.h"

namespace semblance {

/// The long vector that a profile is projected from. Its parts are each layer's topics and the
/// first layer's by zone, each group of words by zone, and any vectors of the whole picture. A
/// model with picture words has no topics among them, since ProfileSpace gives those a half of
/// their own.
class ProfileFeatures {
public:
    /// With the lengths of those of a WordMap.
    ProfileFeatures(std::shared_ptr<const TopicModel> topics, Index wholeLength,
                    Index embeddingLength);

    [[nodiscard]] const TopicModel& model() const { return *topics_; }
    [[nodiscard]] bool includeTopics() const { return topics_->words().pictureGroups.empty(); }
    [[nodiscard]] Index count() const { return parts_.back().first + parts_.back().size; }

    /// Maps × count(), each part at unit length.
    [[nodiscard]] Matrix of(std::span<const WordMap> maps) const;
    /// Takes the mean out of the maps' features, and gives each part its share.
    void balance(Matrix& features, const Vector& mean, std::span<const WordMap> maps) const;

private:
    /// Consecutive features of one sort, and their share of a similarity.
    struct Part {
        Index first = 0;
        Index size = 0;
        float share = 0;
        bool isColour = false;
    };

    void add(Index size, float share, bool isColour = false);
    void addWithTopics(Index wholeLength, Index embeddingLength);
    void addWithoutTopics(Index wholeLength, Index embeddingLength);
    /// For each map, the parts that are made of topics.
    [[nodiscard]] std::vector<std::vector<Matrix>>
    topicPartsOf(std::span<const WordMap> maps) const;

    std::shared_ptr<const TopicModel> topics_;
    std::vector<Part> parts_;
};

} // namespace semblance
