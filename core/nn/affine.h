#pragma once

#include "core/nn/byte_kernels.h"
#include "core/nn/safetensors.h"

namespace semblance {

/// Weights as multiplyBytes() takes them, one panel after another.
struct ByteWeights {
    MatrixOf<std::int8_t> strips;
    Matrix terms;

    /// From outputs × inputs, which are multiples of bytePanelWidth and of 16.
    ByteWeights(const Matrix& weights, const Vector& bias, SumRun run);
};

/// A dense layer as it is published, on its way to 8 bits: x ↦ x · Wᵀ + b.
struct AffineLayer {
    /// Outputs × inputs.
    Matrix weights;
    Vector bias;
    /// If it is not empty, each input row is standardised and then multiplied by it.
    Vector gain;

    /// From NAME.weight and NAME.bias.
    [[nodiscard]] static AffineLayer of(const Tensors& tensors, const std::string& name);

    /// Takes in the layer normalisation that comes before it.
    [[nodiscard]] AffineLayer afterNorm(const Tensors& tensors, const std::string& norm) &&;

    /// Takes in a factor for each output.
    [[nodiscard]] AffineLayer scaledBy(const Vector& scale) &&;

    /// With the outputs of `other` after its own.
    [[nodiscard]] AffineLayer beside(const AffineLayer& other) const;

    /// For a DenseLayer of that name. The outputs must be a multiple of bytePanelWidth.
    void writeTo(TensorWriter& out, const std::string& name, SumRun run = SumRun::Short) const;
    /// The same for a layer of zeros, at once. The inputs must be a multiple of rotationBlock.
    static void writeBlank(TensorWriter& out, const std::string& name, Index inputs, Index outputs);
};

} // namespace semblance
