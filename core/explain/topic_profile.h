#pragma once

#include "core/base/bytes.h"
#include "core/search/photo_vectors.h"
#include "core/topics/topic_id.h"

namespace semblance {

/// A topic as its activations in some photos, by which the like of it is found in another model.
struct TopicProfile {
    /// Where it was in its own model.
    TopicId origin;
    /// A photo is found again by its picture, or else by its id.
    std::vector<std::pair<PhotoKey, float>> activations;
    /// The photos that a name has been given to, of those with ids up to `lastPhoto`. A mark that
    /// hides a topic has none.
    std::vector<PhotoKey> members;
    PhotoId lastPhoto = 0;

    [[nodiscard]] static TopicProfile of(const PhotoVectors& vectors, TopicId topic);

    [[nodiscard]] Bytes toBlob() const;
    /// Throws Error if the blob is damaged.
    [[nodiscard]] static TopicProfile fromBlob(TopicId origin, ByteView blob);
};

/// For each profile, the topic that is closest to it by correlation among those that it `accepts`,
/// given its position. That is in its own layer or else the top one, or failing those in any layer
/// if it has members. No two get the same topic, and one that nothing resembles gets none.
[[nodiscard]] std::vector<std::optional<TopicId>>
closestTopics(const PhotoVectors& vectors, std::span<const TopicProfile> profiles,
              const std::function<bool(std::size_t, TopicId)>& accepts);

} // namespace semblance
