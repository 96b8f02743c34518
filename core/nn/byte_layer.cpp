#include "core/nn/byte_layer.h"

#include "core/nn/affine.h"

namespace semblance {
namespace {

constexpr const char* nameOfOnlyLayer = "layer";

Bytes tensorsOfLayer(const OnnxLayer& layer) {
    const Index given = layer.bias.size();
    const Index outputs = (given + bytePanelWidth - 1) / bytePanelWidth * bytePanelWidth;
    AffineLayer padded{Matrix::Zero(outputs, layer.weights.cols()), Vector::Zero(outputs)};
    padded.weights.topRows(given) = layer.weights;
    padded.bias.head(given) = layer.bias;
    TensorWriter out;
    padded.writeTo(out, nameOfOnlyLayer);
    return out.take();
}

} // namespace

ByteLayer::ByteLayer(const OnnxLayer& layer)
    : weights_(std::make_shared<const Bytes>(tensorsOfLayer(layer))),
      layer_(Tensors(*weights_), nameOfOnlyLayer) {}

} // namespace semblance
