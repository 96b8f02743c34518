#pragma once

#include "core/networks/weights.h"
#include "core/nn/patch_embedding.h"
#include "core/nn/transformer.h"

namespace semblance {

// Zhai et al., "Sigmoid Loss for Language Image Pre-Training": one space for pictures and text. The
// weights are named as in Hugging Face Transformers' SiglipModel. Both towers give a unit vector,
// and are safe to call from several threads.

inline constexpr Index siglipWidth = 768;

/// google/siglip-base-patch16-224
[[nodiscard]] const Network& siglipNetwork();

class SiglipVision {
public:
    static constexpr Size inputSize{224, 224};

    [[nodiscard]] static const Conversion& conversion() { return siglipNetwork().towers.front(); }
    static void convert(const Tensors& published, TensorWriter& out);
    explicit SiglipVision(const Tensors& converted);

    /// It is squashed to inputSize.
    [[nodiscard]] Vector operator()(const Image& image, const Job& job) const;
    /// In the shape of its grid: each patch's cosine with `text`, were the head to attend to it
    /// alone.
    [[nodiscard]] Matrix fitsByPatch(const Image& image, const Vector& text, const Job& job) const;

private:
    PatchEmbedding patches_;
    Transformer encoder_;
    /// The query by which the head attends to the patches.
    Vector probe_;
    DenseLayer keyValue_;
    DenseLayer mix_;
    DenseLayer expand_;
    DenseLayer contract_;
};

class SiglipText {
public:
    [[nodiscard]] static const Conversion& conversion() { return siglipNetwork().towers.back(); }
    static void convert(const Tensors& published, TensorWriter& out);
    explicit SiglipText(const Tensors& converted);

    /// `tokens` are as siglipTokensOf() gives them.
    [[nodiscard]] Vector operator()(std::span<const int> tokens, const Job& job) const;

private:
    Transformer encoder_;
    std::span<const Eigen::half> pieces_;
    Eigen::Map<const Matrix> positions_;
    DenseLayer head_;
};

} // namespace semblance
