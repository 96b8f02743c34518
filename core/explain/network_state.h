#pragma once

#include "core/explain/reconstruction.h"
#include "core/search/signature.h"

// One picture's way through a model, as the paper's figure draws it.
namespace semblance {

/// A word or a topic that is worth a place in the figure.
struct NetworkUnit {
    Index index = 0;
    /// From 0 to 1: a topic's activation, or a word's root beside the largest of its kind.
    float value = 0;
};

/// A weight between two shown units, given by their places in their columns.
struct NetworkLink {
    int from = 0;
    int to = 0;
    /// The weight times the lower unit's value, from −1 to 1 within its layer.
    float flow = 0;
};

struct NetworkLayer {
    Vector activations;
    /// The most active ones before any change, so that a switched unit keeps its place.
    std::vector<NetworkUnit> units;
    /// From the column below; the weakest are left out.
    std::vector<NetworkLink> links;
    Reconstruction reconstruction;
};

struct NetworkState {
    /// The picture's commonest words of each kind.
    std::vector<NetworkUnit> words;
    std::vector<NetworkLayer> layers;

    /// A column has at most this many units.
    static constexpr Index rows = 8;

    /// Each change passes up to the layers above it. `cards` may group each layer's topics, and
    /// then only the most active of a group is shown.
    [[nodiscard]] static NetworkState of(const Vocabulary& vocabulary, const TopicModel& model,
                                         const WordMap& words, const Signature& signature,
                                         std::span<const TopicPush> changes,
                                         std::span<const std::vector<std::vector<int>>> cards = {});

    /// For each layer, which of its links lead to a unit or on from it. Column 0 is the words.
    [[nodiscard]] std::vector<std::vector<bool>> pathThrough(int column, int place) const;
};

/// Where in the picture a word is. A picture word has no place, so it gets that of the first
/// layer's topics which it speaks for.
[[nodiscard]] HeatMap heatOfWord(const TopicModel& model, const WordMap& words,
                                 const Vector& firstLayer, Index word);

} // namespace semblance
