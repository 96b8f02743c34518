#include "core/nn/transformer.h"

#include "core/nn/affine.h"
#include "core/nn/attention.h"

#include <fmt/format.h>

namespace semblance {
namespace {

std::string partOfBlock(std::size_t block, std::string_view part) {
    return fmt::format("block.{}.{}", block, part);
}

/// An error in the first blocks is carried through all the others, so they get the finer weights.
SumRun runIn(std::size_t block, SumRun usual) {
    constexpr std::size_t finerBlocks = 2;
    return block < finerBlocks ? SumRun::Short : usual;
}

} // namespace

void Transformer::convert(const Tensors& published, const TransformerLayout& layout,
                          TensorWriter& out) {
    std::size_t block = 0;
    const auto named = [&](std::string_view part) {
        return fmt::format("{}{}.{}", layout.blocks, block, part);
    };
    const auto layer = [&](std::string_view part, std::string_view scale = {}) {
        AffineLayer affine = AffineLayer::of(published, named(part));
        return scale.empty() ? affine : std::move(affine).scaledBy(published.vector(named(scale)));
    };
    do {
        AffineLayer query = layer(layout.query);
        const Index width = query.bias.size();
        std::move(query)
            .scaledBy(Vector::Constant(
                width, std::sqrt(static_cast<float>(layout.heads) / static_cast<float>(width))))
            .beside(layer(layout.key))
            .beside(layer(layout.value))
            .afterNorm(published, named(layout.attentionNorm))
            .writeTo(out, partOfBlock(block, "queryKeyValue"), runIn(block, layout.attentionRun));
        layer(layout.mix, layout.mixScale)
            .writeTo(out, partOfBlock(block, "mix"), runIn(block, layout.attentionRun));
        layer(layout.expand)
            .afterNorm(published, named(layout.mlpNorm))
            .writeTo(out, partOfBlock(block, "expand"), runIn(block, layout.mlpRun));
        layer(layout.contract, layout.contractScale)
            .writeTo(out, partOfBlock(block, "contract"), runIn(block, layout.mlpRun));
        ++block;
    } while (published.has(named(layout.mix) + ".weight"));
}

Bytes Transformer::blankBlock(Index width) {
    TensorWriter out;
    for (const auto& [part, inputs, outputs] :
         {std::tuple("queryKeyValue", 1, 3), {"mix", 1, 1}, {"expand", 1, 4}, {"contract", 4, 1}}) {
        AffineLayer::writeBlank(out, partOfBlock(0, part), inputs * width, outputs * width);
    }
    return out.take();
}

Transformer::Transformer(const Tensors& converted, const TransformerLayout& layout)
    : heads_(layout.heads) {
    const auto named = [this](std::string_view part) { return partOfBlock(blocks_.size(), part); };
    do {
        blocks_.push_back({{converted, named("queryKeyValue")},
                           {converted, named("mix")},
                           {converted, named("expand")},
                           {converted, named("contract"), layout.gelu}});
    } while (converted.has(named("mix.terms")));
}

Matrix Transformer::operator()(Matrix tokens, const Job& job, Index firstWanted) const {
    for (const Block& block : blocks_) {
        job.checkpoint();
        const Matrix projected = block.queryKeyValue(tokens);
        if (&block == &blocks_.back()) {
            tokens = tokens.bottomRows(tokens.rows() - firstWanted).eval();
        }
        block.mix.addTo(tokens, attend(projected.bottomLeftCorner(tokens.rows(), width()),
                                       projected.rightCols(2 * width()), heads_));
        block.contract.addTo(tokens, block.expand(tokens));
    }
    return tokens;
}

} // namespace semblance
