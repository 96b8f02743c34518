#pragma once

#include "core/topics/baselines/rival.h"
#include "core/topics/contrastive_divergence.h"
#include "core/topics/layer_trainer.h"

// What the undirected rivals share.
namespace semblance {

/// A model whose topics are joined to the words by one matrix of weights.
class Harmonium : public TopicModel {
public:
    Harmonium(DocumentForm form, BoltzmannLayer layer)
        : form_(std::move(form)), layer_(std::move(layer)) {}

    [[nodiscard]] const WordLayout& words() const final { return form_.words; }
    [[nodiscard]] std::vector<Index> layerSizes() const final { return {layer_.weights.cols()}; }
    [[nodiscard]] const Matrix& weights(int) const final { return layer_.weights; }

protected:
    /// Reads what startBlob() wrote after the tag.
    explicit Harmonium(BlobReader& in);
    [[nodiscard]] BlobWriter startBlob(std::int32_t tag) const;

    [[nodiscard]] const DocumentForm& form() const { return form_; }
    [[nodiscard]] const BoltzmannLayer& layer() const { return layer_; }

private:
    DocumentForm form_;
    BoltzmannLayer layer_;
};

} // namespace semblance
