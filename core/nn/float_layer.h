#pragma once

#include "core/nn/onnx_layers.h"

namespace semblance {

/// x ↦ x · Wᵀ + b in floats, for layers that are too narrow to gain by 8 bits.
class FloatLayer {
public:
    enum class Then : std::uint8_t { Nothing, Rectify };

    explicit FloatLayer(const OnnxLayer& layer, Then then = Then::Nothing);

    [[nodiscard]] Index outputs() const { return outputs_; }

    [[nodiscard]] Matrix operator()(const MatrixView& rows) const;

    /// For `count` inputs that each come in equal parts, as the rows of a window do. `parts` are
    /// those of the first input, and the next one's lie `stride` floats further on.
    void apply(std::span<const float* const> parts, Index count, Index stride, float* out) const;

private:
    Index outputs_;
    Then then_;
    /// Inputs × outputs, in the widths that multiplyPanel() takes, with zeros to fill the last.
    std::vector<Matrix> panels_;
    Vector bias_;
};

} // namespace semblance
