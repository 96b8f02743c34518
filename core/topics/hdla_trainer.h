#pragma once

#include "core/topics/count_stream.h"
#include "core/topics/hdla.h"
#include "core/topics/layer_trainer.h"

namespace semblance {

/// The layers for a collection of this size. All shrink alike until the first has no more topics
/// than two for each photo, or one for two if they start as clusters. They grow as the options
/// say until it has 1,024. A tree also shrinks by that rule, and its top changes less.
[[nodiscard]] std::vector<int> fittedLayers(Index photos, const HdlaOptions& options);

/// Algorithm 3: trains the layers one after another, each on the activations of the one below.
class HdlaTrainer final : public TopicTrainer {
public:
    /// `trained` are lower layers to keep from a run on the same photos. At least one layer must
    /// remain to be trained. A stream of one part is read only here.
    HdlaTrainer(CountStream photos, WordLayout words, HdlaOptions options, std::uint64_t seed,
                std::vector<BoltzmannLayer> trained = {});

    void step() override;
    [[nodiscard]] int stepsDone() const override { return stepsDone_; }
    [[nodiscard]] int stepCount() const override { return layerCount() * options_.learning.steps; }
    [[nodiscard]] int layerCount() const override {
        return static_cast<int>(options_.layers.size());
    }
    [[nodiscard]] int layer() const override { return static_cast<int>(trained_.size()); }
    [[nodiscard]] std::shared_ptr<const TopicModel> model() const override;
    /// The layers that are done, for a later run to keep.
    [[nodiscard]] std::vector<BoltzmannLayer> finishedLayers() const;

private:
    [[nodiscard]] LayerTrainer startLayer(Matrix data) const;
    [[nodiscard]] Counts countsOf(int part);
    [[nodiscard]] Matrix inputAboveTrained(const Counts& counts) const;
    [[nodiscard]] LayerTrainer begin(WordLayout words);

    CountStream photos_;
    HdlaOptions options_;
    std::uint64_t seed_;
    std::vector<BoltzmannLayer> trained_;
    /// Repeats are told by these alone, since like photos have the same nouns and scenes.
    Index patchWords_;
    /// For each part that has been read, the rows that repeat no other.
    std::vector<std::vector<Index>> distinct_;
    DocumentForm form_;
    int stepsDone_;
    LayerTrainer current_;
};

} // namespace semblance
