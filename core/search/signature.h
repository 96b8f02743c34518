#pragma once

#include "core/topics/topic_model.h"

namespace semblance {

/// All that ranking knows of a picture.
struct Signature {
    /// Square roots of the weighted word counts, at unit length.
    Vector words;
    /// The topics' activations, from the first layer up.
    std::vector<Vector> layers;
    /// Its place in the model's ProfileSpace; empty if the model has none.
    Vector profile;
};

/// One for each row of `counts`.
[[nodiscard]] std::vector<Signature> signaturesOf(const Counts& counts, const TopicModel& model);

} // namespace semblance
