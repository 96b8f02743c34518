#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace semblance {

/// HDLA and the five models that section 6 compares it with, in the order of the paper's tables.
enum class ModelKind : std::uint8_t { Hdla, Orsm, Rsm, Rap, Pam, Lda };

inline constexpr std::array<std::string_view, 6> modelNames{"hdla", "orsm", "rsm",
                                                            "rap",  "pam",  "lda"};

/// For LDA and Pachinko allocation.
struct AllocationOptions {
    /// α: the words that a document's prior gives to a topic, on average over the topics.
    float topicPrior = 0.1F;
    /// η: the same for each word of a topic.
    float wordPrior = 0.01F;
    int steps = 300;
    /// How often a document's topics are updated before they are used.
    int rounds = 20;
    /// Pachinko allocation only.
    int superTopics = 16;
};

/// Which model is trained, and what only HDLA's rivals need. A rival takes the rest from
/// HdlaOptions, and has as many topics as the layer that HDLA would rank by.
struct ModelOptions {
    ModelKind kind = ModelKind::Hdla;
    /// M / N of the Over-Replicated Softmax: its hidden words for each word of a document.
    float hiddenWords = 0.5F;
    /// The trials of each binomial topic of the Rate Adapting Poisson model.
    int trials = 1;
    AllocationOptions allocation;
};

} // namespace semblance
