#include "core/networks/siglip.h"

#include "core/base/rows.h"
#include "core/nn/affine.h"
#include "core/nn/attention.h"

namespace semblance {
namespace {

constexpr int siglipHeads = 12;

constexpr PatchLayout siglipPatches{.side = 16,
                                    .mean = {0.5F, 0.5F, 0.5F},
                                    .deviation = {0.5F, 0.5F, 0.5F},
                                    .projection = "vision_model.embeddings.patch_embedding",
                                    .positions =
                                        "vision_model.embeddings.position_embedding.weight"};

constexpr TransformerLayout siglipLayout(std::string_view blocks, SumRun run) {
    return {.heads = siglipHeads,
            .gelu = tanhGelu,
            .blocks = blocks,
            .attentionNorm = "layer_norm1",
            .query = "self_attn.q_proj",
            .key = "self_attn.k_proj",
            .value = "self_attn.v_proj",
            .mix = "self_attn.out_proj",
            .mlpNorm = "layer_norm2",
            .expand = "mlp.fc1",
            .contract = "mlp.fc2",
            .attentionRun = run,
            .mlpRun = run};
}

constexpr TransformerLayout visionLayout =
    siglipLayout("vision_model.encoder.layers.", SumRun::Long);
constexpr TransformerLayout textLayout = siglipLayout("text_model.encoder.layers.", SumRun::Short);

} // namespace

const Network& siglipNetwork() {
    constexpr std::string_view repository = "google/siglip-base-patch16-224";
    constexpr std::string_view revision = "7fd15f0689c79d79e38b1c2e2e2370a7bf2761ed";
    constexpr PublishedFile weights{
        repository, revision, "model.safetensors", 812'672'320,
        "2c63cb7d1f2e95ba501893cbb8faeb4ea9a3af295498d35097126228659c2af8"};
    constexpr PublishedFile pieces{
        repository, revision, "spiece.model", 798'330,
        "1e5036bed065526c3c212dfbe288752391797c4bb1a284aa18c9a0b23fcaf8ec"};
    static const Network network{"siglip",
                                 {weights, pieces},
                                 {{weights, "vision-2.8bit", 97'000'000, SiglipVision::convert},
                                  {weights, "text-2.8bit", 137'000'000, SiglipText::convert}}};
    return network;
}

void SiglipVision::convert(const Tensors& published, TensorWriter& out) {
    PatchEmbedding::convert(published, siglipPatches, out);
    Transformer::convert(published, visionLayout, out);

    const std::string head = "vision_model.head.";
    const Vector probe = published.vector(head + "probe");
    const Index width = probe.size();
    // Those of the query, the key and the value, one under the other.
    const Matrix weights = published.matrix(head + "attention.in_proj_weight", 3 * width);
    const Vector bias = published.vector(head + "attention.in_proj_bias");
    out.add("head.probe",
            Vector((probe.lazyProduct(weights.topRows(width).transpose()) + bias.head(width)) *
                   std::sqrt(siglipHeads / static_cast<float>(width))));
    AffineLayer{weights.bottomRows(2 * width), bias.tail(2 * width)}
        .afterNorm(published, "vision_model.post_layernorm")
        .writeTo(out, "head.keyValue");
    AffineLayer::of(published, head + "attention.out_proj").writeTo(out, "head.mix");
    AffineLayer::of(published, head + "mlp.fc1")
        .afterNorm(published, head + "layernorm")
        .writeTo(out, "head.expand");
    AffineLayer::of(published, head + "mlp.fc2").writeTo(out, "head.contract");
}

SiglipVision::SiglipVision(const Tensors& converted)
    : patches_(converted, siglipPatches),
      encoder_(converted, visionLayout),
      probe_(converted.vector("head.probe")),
      keyValue_(converted, "head.keyValue"),
      mix_(converted, "head.mix"),
      expand_(converted, "head.expand"),
      contract_(converted, "head.contract", tanhGelu) {}

Vector SiglipVision::operator()(const Image& image, const Job& job) const {
    const Matrix tokens = encoder_(patches_(resized(image, inputSize)), job);
    Matrix pooled = mix_(attend(probe_, keyValue_(tokens), siglipHeads));
    contract_.addTo(pooled, expand_(pooled));
    return pooled.normalized();
}

Matrix SiglipVision::fitsByPatch(const Image& image, const Vector& text, const Job& job) const {
    Matrix alone =
        mix_(keyValue_(encoder_(patches_(resized(image, inputSize)), job)).rightCols(siglipWidth));
    contract_.addTo(alone, expand_(alone));
    const Column fits = withUnitRows(std::move(alone)) * text.transpose();
    return Matrix::Map(fits.data(), inputSize.height / siglipPatches.side,
                       inputSize.width / siglipPatches.side);
}

void SiglipText::convert(const Tensors& published, TensorWriter& out) {
    out.add("pieces", published.vector("text_model.embeddings.token_embedding.weight")
                          .cast<Eigen::half>()
                          .eval());
    out.add("positions", published.vector("text_model.embeddings.position_embedding.weight"));
    Transformer::convert(published, textLayout, out);
    AffineLayer::of(published, "text_model.head")
        .afterNorm(published, "text_model.final_layer_norm")
        .writeTo(out, "head");
}

SiglipText::SiglipText(const Tensors& converted)
    : encoder_(converted, textLayout),
      pieces_(converted.view<Eigen::half>("pieces")),
      positions_(converted.rowsOf("positions", encoder_.width())),
      head_(converted, "head") {}

Vector SiglipText::operator()(std::span<const int> tokens, const Job& job) const {
    const Index width = encoder_.width();
    Matrix rows = positions_;
    for (Index row = 0; row < rows.rows(); ++row) {
        rows.row(row) +=
            Eigen::RowVectorX<Eigen::half>::Map(&pieces_[tokens[row] * width], width).cast<float>();
    }
    // The last token speaks for the text, though it is nearly always padding.
    return head_(encoder_(std::move(rows), job, positions_.rows() - 1)).normalized();
}

} // namespace semblance
