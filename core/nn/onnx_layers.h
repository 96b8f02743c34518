#pragma once

#include "core/base/bytes.h"
#include "core/base/matrix.h"

// The weights in an ONNX model, without its graph: the code that runs a network knows its form.
// Both functions are only for a file whose checksum is known to be right.
namespace semblance {

/// A convolution, a product with a matrix, or a factor for each channel.
struct OnnxLayer {
    /// Outputs × (inputs × taps). A transposed convolution has inputs × (outputs × taps).
    Matrix weights;
    Vector bias;
};

/// In the order in which the model runs them. Each has taken in the sum with a constant, or the
/// batch normalisation, that follows it.
[[nodiscard]] std::vector<OnnxLayer> layersInOnnx(ByteView file);

/// What the model's metadata has under `key`. Throws Error if it has nothing.
[[nodiscard]] std::string_view noteInOnnx(ByteView file, std::string_view key);

/// Hands out a model's layers in turn.
class OnnxLayerQueue {
public:
    explicit OnnxLayerQueue(ByteView file) : layers_(layersInOnnx(file)) {}

    [[nodiscard]] OnnxLayer next() { return std::move(layers_.at(taken_++)); }

private:
    std::vector<OnnxLayer> layers_;
    std::size_t taken_ = 0;
};

} // namespace semblance
