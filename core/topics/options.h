#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace semblance {

inline constexpr int mostLayers = 6;

enum class InputForm : std::uint8_t {
    /// Square roots of the counts, rescaled to one length. Raw lengths saturate every unit.
    Roots,
    /// The counts themselves, as in the paper.
    Raw
};

enum class OptimiserKind : std::uint8_t { Adam, Sgd };
/// Small is |N(0, 0.02²)|, and Uniform the paper's [0, 1]. With Clusters, each topic of the first
/// layer starts as one group of like photos.
enum class StartingWeights : std::uint8_t { Small, Uniform, Clusters };
/// Whether the Gibbs chain samples its visible units or uses their expected values.
enum class VisibleStep : std::uint8_t { Expected, Sampled };

/// The two penalties of equations 36 and 43, for one layer.
struct Constraints {
    /// β
    float nonnegativity = 0;
    /// γ
    float sparsity = 0;

    friend bool operator==(Constraints, Constraints) = default;
};

/// How each layer is trained.
struct LearningOptions {
    OptimiserKind optimiser = OptimiserKind::Adam;
    float rate = 0.01F;
    /// The k of CD-k.
    int gibbsSteps = 1;
    int batchSize = 64;
    /// For each layer.
    int steps = 1500;
    /// Passes over the photos for each layer; replaces `steps` unless it is zero.
    int epochs = 0;
    /// Subtracts each unit's mean, so that the weights need not carry the biases.
    bool centred = true;
    StartingWeights start = StartingWeights::Small;
    VisibleStep visibleStep = VisibleStep::Expected;
    /// How many of the first layer's topics the biases are pulled to turn on in a photo. Zero lets
    /// them be.
    float topicsPerPhoto = 0;
};

/// What copies and the frames of a burst count for.
enum class Repeats : std::uint8_t { Each, Once };

/// How the layers are fitted to a collection: all by one factor, or as a tree whose top stays few
/// enough to be taken in at a glance.
enum class Sizing : std::uint8_t { Alike, Tree };

/// With Clusters, each upper topic starts as a group of the topics below it.
enum class UpperStart : std::uint8_t { Random, Clusters };

/// Those whose activations the mode `topics` compares. The paper compares the top one.
enum class ComparedLayers : std::uint8_t { Top, First, All };

/// How a model's topics enter a ranking.
struct RankingOptions {
    ComparedLayers layers = ComparedLayers::Top;
    /// Their part of a profile.
    float topicShare = 0.5F;

    friend bool operator==(RankingOptions, RankingOptions) = default;
};

struct HdlaOptions {
    /// The CRSM's topics, then each CRBM's.
    std::vector<int> layers{256, 192, 128};
    Constraints first{.nonnegativity = 1, .sparsity = 0.5F};
    /// From the second layer up; the last value also serves the layers beyond it.
    std::vector<float> upperNonnegativity{0.02F};
    std::vector<float> upperSparsity{0.1F};
    InputForm input = InputForm::Roots;
    /// Of every document in the Roots form. A shorter one saturates fewer topics.
    float length = 64;
    /// Past 1,024 photos, the layers grow with this power of their number.
    float growth = 0;
    Repeats repeats = Repeats::Once;
    LearningOptions learning;
    Sizing sizing = Sizing::Alike;
    UpperStart upperStart = UpperStart::Random;
    /// Like the upper constraints. Zero follows the first layer's.
    std::vector<float> upperTopicsPerPhoto{0};
    RankingOptions ranking;

    /// An upper layer's entry in one of those lists.
    [[nodiscard]] static float ofLayer(const std::vector<float>& values, std::size_t layer) {
        return values[std::min(layer, values.size()) - 1];
    }
    [[nodiscard]] Constraints constraints(std::size_t layer) const {
        return layer == 0
                   ? first
                   : Constraints{ofLayer(upperNonnegativity, layer), ofLayer(upperSparsity, layer)};
    }
    /// Zero for the first layer, whose own is among the LearningOptions.
    [[nodiscard]] float upperTopicsIn(std::size_t layer) const {
        return layer == 0 ? 0 : ofLayer(upperTopicsPerPhoto, layer);
    }
};

} // namespace semblance
