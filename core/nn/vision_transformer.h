#pragma once

#include "core/media/image.h"
#include "core/nn/dense_layer.h"
#include "core/nn/safetensors.h"

#include <vector>

namespace semblance {

/// The forward pass of Oquab et al., "DINOv2: Learning Robust Visual Features without Supervision",
/// over weights that are named as in Hugging Face Transformers' Dinov2Model.
class VisionTransformer {
public:
    static constexpr int patchSide = 14;

    /// Throws Error if a tensor is missing.
    VisionTransformer(const Tensors& tensors, int heads);

    /// The class token, and then a token for each patch, row by row. The image's sides are
    /// multiples of patchSide. Safe to call from several threads.
    [[nodiscard]] Matrix tokensOf(const Image& image) const;

private:
    /// The scale and shift of each normalisation before a dense layer, and of each LayerScale after
    /// one, are folded into that layer.
    struct Block {
        DenseLayer queryKeyValue;
        DenseLayer mix;
        DenseLayer expand;
        DenseLayer contract;
    };

    [[nodiscard]] Matrix embedded(const Image& image) const;
    [[nodiscard]] Matrix attended(const Matrix& queryKeyValue) const;

    int heads_;
    Vector classToken_;
    /// That of the class token, and then those of a square grid.
    Matrix positions_;
    DenseLayer patches_;
    std::vector<Block> blocks_;
    Vector finalScale_;
    Vector finalShift_;
};

} // namespace semblance
