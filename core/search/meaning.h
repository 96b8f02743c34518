#pragma once

#include "core/search/embedding_index.h"
#include "core/search/phrase.h"

namespace semblance {

// Ranking by what a phrase means. It sees pictures only. Each Column has a value for each row of
// the index, and docs/reference/text.md gives the reasons.

/// How well the photos fit a phrase.
struct Meaning {
    /// On the scale of the network's logits.
    Column logits;

    /// The index must have a row, and the phrase say something.
    [[nodiscard]] static Meaning of(const Phrase& phrase, const EmbeddingIndex& index,
                                    const Job& job);

    /// Lowers the photos that are like this picture.
    void avoid(const Vector& unliked, const EmbeddingIndex& index);

    /// What each photo's similarity to an example is multiplied by, up to 1.
    [[nodiscard]] Column steering() const;
};

/// What steering() would give a photo that fits nothing.
inline constexpr float leastSteering = 0.3F;

/// The logit above which a photo is likely to show what was asked for, given the best one's.
[[nodiscard]] float likelyAbove(float bestLogit, const EmbeddingSpace& space);

/// From 0 to 1, with one half at the least logit that can be likely.
[[nodiscard]] float scoreOfLogit(float logit, const EmbeddingSpace& space);

} // namespace semblance
