#include "core/topics/hdla.h"

namespace semblance {

std::vector<Index> Hdla::layerSizes() const {
    std::vector<Index> sizes;
    sizes.reserve(layers_.size());
    for (const BoltzmannLayer& layer : layers_) {
        sizes.push_back(layer.weights.cols());
    }
    return sizes;
}

// Section 5.1, by one upward pass with the weights doubled as in training. Mean-field iterations
// after it rank worse.
std::vector<Matrix> Hdla::encode(const Counts& counts) const {
    const Matrix documents = form_.documents(counts);
    std::vector<Matrix> activations;
    activations.reserve(layers_.size());
    for (const BoltzmannLayer& layer : layers_) {
        activations.push_back(
            layer.hiddenGiven(activations.empty() ? documents : activations.back()));
    }
    return activations;
}

std::optional<Column> Hdla::inputOf(TopicId topic, const Matrix& below) const {
    const BoltzmannLayer& layer = layers_[topic.layer];
    if (layer.biasPerWord) {
        return std::nullopt;
    }
    const Column weights = layer.up * layer.weights.col(topic.index);
    Column inputs;
    if (topic.layer == 0) {
        const Matrix roots = form_.words.balanced(below);
        inputs =
            form_.length * (roots * weights).array() / roots.rowwise().sum().array().max(1e-20F);
    } else {
        inputs = below * weights;
    }
    return inputs.array() + layer.hiddenBias[topic.index] - layer.visibleCentre.dot(weights);
}

Matrix Hdla::reconstruct(int layer, const Matrix& activations) const {
    const Column unitLengths = Column::Ones(activations.rows());
    Matrix below = activations;
    for (; layer >= 0; --layer) {
        below = layers_[layer].visibleGiven(below, unitLengths);
    }
    return form_.rawDistributions(std::move(below));
}

Bytes Hdla::toBlob() const {
    BlobWriter out;
    out.number(blobTag);
    form_.write(out);
    out.number(static_cast<std::int32_t>(layers_.size()));
    for (const BoltzmannLayer& layer : layers_) {
        layer.write(out);
    }
    if (ranking_ != RankingOptions()) {
        out.number(static_cast<std::int32_t>(ranking_.layers));
        out.number(ranking_.topicShare);
    }
    return out.take();
}

Hdla Hdla::read(BlobReader& in) {
    DocumentForm form = DocumentForm::read(in);
    std::vector<BoltzmannLayer> layers(in.integer(1, mostLayers));
    Index unitsBelow = form.words.wordCount();
    for (BoltzmannLayer& layer : layers) {
        layer = BoltzmannLayer::read(in);
        BlobReader::require(layer.weights.rows() == unitsBelow);
        unitsBelow = layer.weights.cols();
    }
    RankingOptions ranking;
    if (!in.atEnd()) {
        ranking = {static_cast<ComparedLayers>(in.integer(0, 2)), in.number<float>()};
        BlobReader::require(ranking.topicShare >= 0 && ranking.topicShare <= 1);
    }
    return {std::move(form), std::move(layers), ranking};
}

} // namespace semblance
