#include "core/networks/dinov2.h"

namespace semblance {
namespace {

// Its pictures are standardised as ImageNet's were.
constexpr PatchLayout dinov2Patches{.side = Dinov2::patchSide,
                                    .mean = {0.485F, 0.456F, 0.406F},
                                    .deviation = {0.229F, 0.224F, 0.225F},
                                    .projection = "embeddings.patch_embeddings.projection",
                                    .positions = "embeddings.position_embeddings",
                                    .classToken = "embeddings.cls_token"};

constexpr TransformerLayout dinov2Layout{
    .heads = 6,
    .gelu = exactGelu,
    .blocks = "encoder.layer.",
    .attentionNorm = "norm1",
    .query = "attention.attention.query",
    .key = "attention.attention.key",
    .value = "attention.attention.value",
    .mix = "attention.output.dense",
    .mlpNorm = "norm2",
    .expand = "mlp.fc1",
    .contract = "mlp.fc2",
    .mixScale = "layer_scale1.lambda1",
    .contractScale = "layer_scale2.lambda1",
    // Long runs in all layers would bring the cosine to fp32 down to 0.9955.
    .mlpRun = SumRun::Long};

} // namespace

const Network& dinov2Network() {
    constexpr PublishedFile weights{
        "facebook/dinov2-small", "ed25f3a31f01632728cabb09d1542f84ab7b0056", "model.safetensors",
        88'249'960, "ae1e99fcefd534ed978cdeb8326f08030c96e28b7a81ffcbc98a857c84d14be1"};
    static const Network network{
        "dinov2", {weights}, {{weights, "vision-2.8bit", 25'000'000, Dinov2::convert}}};
    return network;
}

void Dinov2::convert(const Tensors& published, TensorWriter& out) {
    PatchEmbedding::convert(published, dinov2Patches, out);
    Transformer::convert(published, dinov2Layout, out);
    out.add("final.scale", published.vector("layernorm.weight"));
    out.add("final.shift", published.vector("layernorm.bias"));
}

Dinov2::Dinov2(const Tensors& converted)
    : patches_(converted, dinov2Patches),
      encoder_(converted, dinov2Layout),
      finalScale_(converted.vector("final.scale")),
      finalShift_(converted.vector("final.shift")) {}

Image Dinov2::inputFor(const Image& workingImage) {
    const auto shrunk = [](int side) { return side / dinov2Block * patchSide; };
    return resized(workingImage,
                   {shrunk(workingImage.size.width), shrunk(workingImage.size.height)});
}

Matrix Dinov2::tokensOf(const Image& input, const Job& job) const {
    Matrix tokens = encoder_(patches_(input), job);
    for (Index row = 0; row < tokens.rows(); ++row) {
        standardiseRow(rowElements(tokens, row), finalScale_.data(), tokens.row(row).data());
        tokens.row(row) += finalShift_;
    }
    return tokens;
}

} // namespace semblance
