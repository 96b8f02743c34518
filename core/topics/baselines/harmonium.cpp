#include "core/topics/baselines/harmonium.h"

namespace semblance {

Harmonium::Harmonium(BlobReader& in)
    : form_(DocumentForm::read(in)), layer_(BoltzmannLayer::read(in)) {
    BlobReader::require(layer_.weights.rows() == form_.words.wordCount());
}

BlobWriter Harmonium::startBlob(std::int32_t tag) const {
    BlobWriter out;
    out.number(tag);
    form_.write(out);
    layer_.write(out);
    return out;
}

void LikelihoodAscent::operator()(BoltzmannLayer& layer, const Phase& data, const Phase& model,
                                  float rate) {
    const LayerGradient gradient = constrainedGradient(layer, data, model, {});
    forWeights_.ascend(elements(layer.weights), elements(gradient.weights), rate);
    forHiddenBias_.ascend(elements(layer.hiddenBias), elements(gradient.hiddenBias), rate);
    forVisibleBias_.ascend(elements(layer.visibleBias), elements(gradient.visibleBias), rate);
}

} // namespace semblance
