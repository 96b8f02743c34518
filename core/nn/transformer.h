#pragma once

#include "core/base/job.h"
#include "core/nn/dense_layer.h"

namespace semblance {

/// Describes a stack of pre-norm transformer blocks, and names its published tensors.
struct TransformerLayout {
    int heads = 0;
    Gelu gelu;
    /// A block's tensors are called this, its number, a dot, and one of the names below.
    std::string_view blocks;
    std::string_view attentionNorm;
    std::string_view query;
    std::string_view key;
    std::string_view value;
    std::string_view mix;
    std::string_view mlpNorm;
    std::string_view expand;
    std::string_view contract;
    /// The LayerScale after `mix` and after `contract`; empty if there is none.
    std::string_view mixScale;
    std::string_view contractScale;
    /// For the dense layers around attention, and for the other two.
    SumRun attentionRun = SumRun::Short;
    SumRun mlpRun = SumRun::Short;
};

/// The encoder of Vaswani et al., with no mask. Safe to call from several threads.
class Transformer {
public:
    /// Writes the published blocks in 8 bits. Throws Error if a tensor is missing.
    static void convert(const Tensors& published, const TransformerLayout& layout,
                        TensorWriter& out);

    /// Converted weights for one block of that width, all zero, which take as long as any others.
    [[nodiscard]] static Bytes blankBlock(Index width);

    Transformer(const Tensors& converted, const TransformerLayout& layout);

    [[nodiscard]] Index width() const { return blocks_.front().mix.outputs(); }

    /// Takes a token in each row. Gives those from `firstWanted` on, before any final norm.
    [[nodiscard]] Matrix operator()(Matrix tokens, const Job& job, Index firstWanted = 0) const;

private:
    struct Block {
        DenseLayer queryKeyValue;
        DenseLayer mix;
        DenseLayer expand;
        DenseLayer contract;
    };

    int heads_;
    std::vector<Block> blocks_;
};

} // namespace semblance
