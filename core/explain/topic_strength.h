#pragma once

#include "core/search/photo_vectors.h"

// A topic's strength in a photo is the logit of its activation. Activations saturate at 1, and
// strengths go on telling those photos apart.
namespace semblance {

/// For every row of `vectors`.
[[nodiscard]] Column topicStrengths(const PhotoVectors& vectors, const TopicModel& model,
                                    TopicId topic);
[[nodiscard]] float topicStrength(const Signature& picture, const TopicModel& model, TopicId topic);

/// Where a topic begins and ends in a collection, in strengths.
struct TopicExtent {
    /// The photos from here up have the topic.
    float edge = 0;
    float peak = 0;

    /// There must be a photo.
    [[nodiscard]] static TopicExtent of(const Column& strengths, const TopicModel& model);
    /// 1 at the peak and a quarter at the edge. Below that it is 0, unless the topic `leads` the
    /// photo's layer and is not faint: a photo belongs at least where it fits best.
    [[nodiscard]] float degreeOf(float strength, bool leads) const;
    /// The same for every photo, given PhotoVectors::leads().
    [[nodiscard]] Column degreesOf(const Column& strengths, const Column& leads) const;
};

} // namespace semblance
