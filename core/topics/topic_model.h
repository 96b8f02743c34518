#pragma once

#include "core/base/bytes.h"
#include "core/base/matrix.h"
#include "core/base/random.h"
#include "core/topics/options.h"
#include "core/topics/topic_id.h"

#include <memory>
#include <optional>
#include <vector>

namespace semblance {

/// Consecutive words that come from one channel, and how much their counts weigh.
struct WordGroup {
    Index first = 0;
    Index size = 0;
    float weight = 1;
};

/// The groups that make up a vocabulary, in order. Each holds equally many of a photo's words.
struct WordLayout {
    /// The words of patches.
    std::vector<WordGroup> groups;
    /// Nouns and scenes, which follow them. The weight of each is its share of a document, and the
    /// patches have the rest.
    std::vector<WordGroup> pictureGroups;

    [[nodiscard]] Index patchWordCount() const { return groups.back().first + groups.back().size; }
    [[nodiscard]] Index wordCount() const {
        return pictureGroups.empty() ? patchWordCount()
                                     : pictureGroups.back().first + pictureGroups.back().size;
    }
    [[nodiscard]] float patchShare() const;
    /// The counts, those of patches times their group's weight.
    [[nodiscard]] Matrix weighted(const Counts& counts) const;
    /// Rows of square roots, with each picture group scaled to its share of the row's sum.
    [[nodiscard]] Matrix balanced(Matrix roots) const;
};

/// A trained topic model. It is immutable, and takes raw counts; any preprocessing is its own.
/// Layer 0 is nearest to the words.
class TopicModel {
public:
    virtual ~TopicModel() = default;

    [[nodiscard]] virtual const WordLayout& words() const = 0;
    [[nodiscard]] virtual std::vector<Index> layerSizes() const = 0;

    /// For each layer, photos × topics, with activations in [0, 1].
    [[nodiscard]] virtual std::vector<Matrix> encode(const Counts& counts) const = 0;

    /// Photos × topics of `layer`, which is not the first, from the activations of the one below.
    [[nodiscard]] virtual Matrix encodeAbove(int layer, const Matrix& below) const;

    [[nodiscard]] virtual RankingOptions ranking() const { return {}; }

    /// Photos × words, each row summing to 1: the distribution of raw words that a top-down pass
    /// from these activations of `layer` gives.
    [[nodiscard]] virtual Matrix reconstruct(int layer, const Matrix& activations) const = 0;

    /// A draw of the top layer's state from its posterior, which reconstruct() takes in place of
    /// the activations. Unless a model says otherwise, its topics are on or off.
    [[nodiscard]] virtual Matrix drawTop(const Matrix& activations, Random& random) const;

    /// Units below × topics: how much each word (for layer 0) or lower topic speaks for each topic.
    [[nodiscard]] virtual const Matrix& weights(int layer) const = 0;

    /// The logit of a topic's activation, which still tells photos apart where that has saturated.
    /// `below` is the activations of the layer below, or for layer 0 the square roots of the
    /// weighted counts, with the patches and each picture group at any scale. Absent if the model
    /// cannot tell from those.
    [[nodiscard]] virtual std::optional<Column> inputOf(TopicId /*topic*/,
                                                        const Matrix& /*below*/) const {
        return std::nullopt;
    }
    [[nodiscard]] virtual Bytes toBlob() const = 0;
};

/// Throws Error if the blob is damaged.
[[nodiscard]] std::shared_ptr<const TopicModel> topicModelFromBlob(ByteView blob);

/// Training as a series of short steps, so that its caller can watch, pause or abandon it.
class TopicTrainer {
public:
    virtual ~TopicTrainer() = default;

    virtual void step() = 0;
    [[nodiscard]] virtual int stepsDone() const = 0;
    [[nodiscard]] virtual int stepCount() const = 0;
    [[nodiscard]] virtual int layerCount() const = 0;
    /// The layer that the last step trained.
    [[nodiscard]] virtual int layer() const = 0;
    /// A copy of the model as it stands, up to layer().
    [[nodiscard]] virtual std::shared_ptr<const TopicModel> model() const = 0;

    [[nodiscard]] bool finished() const { return stepsDone() >= stepCount(); }
};

} // namespace semblance
