#pragma once

#include "core/topics/topic_model.h"

namespace semblance {

/// A topic is dead when its activation varies less than this over the photos: whether it is always
/// off or always on, it tells none of them apart.
inline constexpr float leastLiveRange = 0.1F;

/// How many columns vary enough over the rows to be live topics.
[[nodiscard]] Index liveCount(const MatrixView& activations);

/// How one layer of a model is doing.
struct ModelVitals {
    /// On training photos: the share of words that the reconstruction misplaces, from 0 to 1.
    float reconstructionError = 0;
    /// Equation 50 on the held-out photos, with the words' probabilities from the reconstruction.
    float perplexity = 0;
    float meanActivation = 0;
    /// The negative weights' share of all weight, by absolute value.
    float negativeShare = 0;
    int deadTopics = 0;
    int topics = 0;
};

/// How the layer in training was doing after a step.
struct CurvePoint {
    int step = 0;
    int layer = 0;
    ModelVitals vitals;
};

/// Half the L1 distance between each row's share of counts and its distribution.
[[nodiscard]] Column misplacedShare(const Counts& counts, const Matrix& distributions);

/// Equation 50: exp of minus the photos' mean log-probability of a word.
[[nodiscard]] float perplexity(const Counts& counts, const Matrix& distributions);

[[nodiscard]] float negativeShare(const Matrix& weights);

/// A topic that is rare would seem dead in fewer photos.
inline constexpr Index photosForVitals = 512;

/// Of one layer, on the first photosForVitals rows of `training`.
[[nodiscard]] ModelVitals measureVitals(const TopicModel& model, int layer, const Counts& training,
                                        const Counts& heldOut);

/// Whether any weight has left the range in which it means something.
[[nodiscard]] bool hasDiverged(const TopicModel& model);

} // namespace semblance
