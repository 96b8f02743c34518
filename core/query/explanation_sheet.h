#pragma once

#include "core/collection/insights.h"
#include "core/collection/topic_cards.h"
#include "core/collection/topic_names.h"
#include "core/explain/topic_detail.h"

namespace semblance {

/// How a model sees one picture, in numbers and as one PNG.
struct ExplanationSheet {
    struct Layer {
        /// Each by TopicExtent::degreeOf().
        std::vector<WeightedTopic> strongest;
        float reconstructionError = 0;
        /// Those of its reconstruction.
        std::vector<std::string> nouns;
    };

    std::vector<Layer> layers;
    /// The picture, its reconstructions, and each layer's activations and heat maps.
    Bytes png;
};

[[nodiscard]] ExplanationSheet explainPicture(const Insights& insights, const TopicCards& cards,
                                              const SeenPicture& picture);

} // namespace semblance
