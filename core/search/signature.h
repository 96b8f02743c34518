#pragma once

#include "core/topics/topic_model.h"

namespace semblance {

/// All that ranking knows of a picture.
struct Signature {
    /// Square roots of the weighted counts of the patches' words, at unit length.
    Vector words;
    /// The topics' activations, from the first layer up.
    std::vector<Vector> layers;
    /// Its place in the model's ProfileSpace; empty if the model has none.
    Vector profile;
    /// The same for nouns and scenes, with each group's square length as its share.
    Vector pictureWords;

    /// Both, as TopicModel::inputOf() takes them.
    [[nodiscard]] Vector allWords() const;
};

/// One for each row of `counts`.
[[nodiscard]] std::vector<Signature> signaturesOf(const Counts& counts, const TopicModel& model);

} // namespace semblance
