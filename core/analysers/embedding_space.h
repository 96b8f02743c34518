#pragma once

#include "core/analysers/analyser.h"
#include "core/base/matrix.h"

namespace semblance {

struct DescriptorOptions;

/// All that is particular to one network that puts pictures and texts in one space. Its vectors are
/// kept under its analyser's id, so they cannot meet another's. What runs the network throws Error
/// if its weights are absent or damaged.
struct EmbeddingSpace {
    /// Its results are Embeddings.
    const Analyser* analyser = nullptr;
    Index width = 0;
    /// The logit that a text belongs to a picture is this scale times their cosine, plus this bias.
    float logitScale = 1;
    float logitBias = 0;
    /// A photo is likely to show a text if its logit is above the least, and within this reach of
    /// the best photo's.
    float leastLikelyLogit = 0;
    float likelyReach = 0;
    /// A text's unit vector.
    Vector (*embedText)(const std::string& text, const Job&) = nullptr;
    /// In the shape of the network's grid, each patch's cosine with a text's vector.
    Matrix (*fitsByPatch)(const Image& workingImage, const Vector& text, const Job&) = nullptr;
    /// NameVectors as a blob, with a row for each name in resources/names/names.txt.
    ByteView (*nameVectors)() = nullptr;
};

extern const EmbeddingSpace siglipSpace;

/// Null if the descriptor has no embedding.
[[nodiscard]] const EmbeddingSpace* embeddingSpaceOf(const DescriptorOptions& descriptor);

} // namespace semblance
