#pragma once

#include "core/search/example.h"
#include "core/search/photo_vectors.h"

namespace semblance {

/// A picture's activations in one layer with some topics switched off, or fully on. Changes in
/// other layers are left out.
[[nodiscard]] Vector withChanges(Vector activations, int layer, std::span<const TopicPush> changes);

/// Every layer's activations with those changes, each of which also passes up to the layers above.
[[nodiscard]] std::vector<Vector> withChanges(std::vector<Vector> layers,
                                              std::span<const TopicPush> changes,
                                              const TopicModel& model);

/// The signature that a picture would have with those changes. Its profile loses, or gains, what
/// each topic's strongest photos have in common. Throws Error for a topic that the model lacks.
[[nodiscard]] Signature redrawn(Signature picture, std::span<const TopicPush> changes,
                                const PhotoVectors& vectors, const TopicModel& model);

} // namespace semblance
