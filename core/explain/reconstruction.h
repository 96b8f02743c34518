#pragma once

#include "core/explain/heat.h"
#include "core/features/vocabulary.h"
#include "core/search/example.h"

namespace semblance {

/// A picture after a pass up to one layer and back down to the words.
struct Reconstruction {
    /// Word counts, both with the same sum.
    Vector observed;
    Vector expected;
    /// The share of words that are misplaced, from 0 to 1.
    float error = 0;
    /// A distribution has no positions, so these borrow the picture's: each block has the word that
    /// is both probable in the reconstruction and near its own.
    WordMap words;
    /// Where the picture has words more often than the reconstruction expects.
    HeatMap unexpected;
    /// See tellingNouns().
    std::vector<std::string> nouns;
};

/// `changes` are made to the activations of `layer` before the way down.
[[nodiscard]] Reconstruction reconstructPicture(const Vocabulary& vocabulary,
                                                const TopicModel& model, const WordMap& words,
                                                int layer, std::span<const TopicPush> changes = {});
/// From these activations of `layer`.
[[nodiscard]] Reconstruction reconstructFrom(const Vocabulary& vocabulary, const TopicModel& model,
                                             const WordMap& words, int layer,
                                             const Vector& activations);

/// For each row of a layer's activations, the nouns that they add most to the layer's
/// reconstruction at rest. The likeliest alone would be those that the whole collection has.
[[nodiscard]] std::vector<std::vector<std::string>> tellingNouns(const Vocabulary& vocabulary,
                                                                 const TopicModel& model, int layer,
                                                                 const Matrix& activations,
                                                                 Index count);

/// How many nouns stand beside a picture.
inline constexpr Index nounsShown = 3;

} // namespace semblance
