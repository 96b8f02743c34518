#pragma once

#include "core/topics/hdla.h"
#include "core/topics/layer_trainer.h"

namespace semblance {

/// Shrinks all layers alike until the first has no more topics than two for each photo.
[[nodiscard]] std::vector<int> fittedLayers(Index photos, std::vector<int> layers);

/// Algorithm 3: trains the layers one after another, each on the activations of the one below.
class HdlaTrainer final : public TopicTrainer {
public:
    /// `counts` needs at least one row; a small collection gets smaller layers than asked for.
    /// `trained` are lower layers to keep from a run on the same counts. At least one layer must
    /// remain to be trained.
    HdlaTrainer(const Counts& counts, WordLayout words, HdlaOptions options, std::uint64_t seed,
                std::vector<BoltzmannLayer> trained = {});

    void step() override;
    [[nodiscard]] int stepsDone() const override { return stepsDone_; }
    [[nodiscard]] int stepCount() const override { return layerCount() * stepsPerLayer_; }
    [[nodiscard]] int layerCount() const override {
        return static_cast<int>(options_.layers.size());
    }
    [[nodiscard]] int layer() const override { return static_cast<int>(trained_.size()); }
    [[nodiscard]] std::shared_ptr<const TopicModel> model() const override;

    /// The layers that are done, for a later run to keep.
    [[nodiscard]] std::vector<BoltzmannLayer> finishedLayers() const;

private:
    [[nodiscard]] LayerTrainer startLayer(Matrix data) const;
    [[nodiscard]] Matrix inputAboveTrained(const Counts& counts) const;

    DocumentForm form_;
    HdlaOptions options_;
    std::uint64_t seed_;
    std::vector<BoltzmannLayer> trained_;
    int stepsPerLayer_;
    int stepsDone_;
    LayerTrainer current_;
};

} // namespace semblance
