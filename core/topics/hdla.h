#pragma once

#include "core/topics/boltzmann_layer.h"
#include "core/topics/documents.h"

namespace semblance {

/// The Hybrid Deep Learning Architecture (section 4.1): a CRSM under any number of CRBMs.
class Hdla final : public TopicModel {
public:
    static constexpr std::int32_t blobTag = 1;

    Hdla(DocumentForm form, std::vector<BoltzmannLayer> layers, RankingOptions ranking = {})
        : form_(std::move(form)), layers_(std::move(layers)), ranking_(ranking) {}
    /// Reads what follows the tag.
    [[nodiscard]] static Hdla read(BlobReader& in);

    [[nodiscard]] const WordLayout& words() const override { return form_.words; }
    [[nodiscard]] std::vector<Index> layerSizes() const override;
    [[nodiscard]] std::vector<Matrix> encode(const Counts& counts) const override;
    [[nodiscard]] Matrix encodeAbove(int layer, const Matrix& below) const override {
        return layers_[layer].hiddenGiven(below);
    }
    [[nodiscard]] RankingOptions ranking() const override { return ranking_; }
    [[nodiscard]] Matrix reconstruct(int layer, const Matrix& activations) const override;
    [[nodiscard]] const Matrix& weights(int layer) const override { return layers_[layer].weights; }
    [[nodiscard]] std::optional<Column> inputOf(TopicId topic, const Matrix& below) const override;
    [[nodiscard]] Bytes toBlob() const override;

    [[nodiscard]] const std::vector<BoltzmannLayer>& layers() const { return layers_; }

private:
    DocumentForm form_;
    std::vector<BoltzmannLayer> layers_;
    RankingOptions ranking_;
};

} // namespace semblance
