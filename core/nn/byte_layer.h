#pragma once

#include "core/nn/dense_layer.h"
#include "core/nn/onnx_layers.h"

#include <memory>

namespace semblance {

/// A DenseLayer that owns its weights, for a network so small that it is converted at each start.
class ByteLayer {
public:
    /// Outputs of zero are added, up to a multiple of bytePanelWidth.
    explicit ByteLayer(const OnnxLayer& layer);

    [[nodiscard]] Matrix operator()(const MatrixView& rows) const { return layer_(rows); }

private:
    /// A copy of the layer points at the same bytes.
    std::shared_ptr<const Bytes> weights_;
    DenseLayer layer_;
};

} // namespace semblance
