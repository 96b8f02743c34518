#include "core/writing/line_recogniser.h"

#include "core/base/elementwise.h"
#include "core/nn/attention.h"

#include <utility>

namespace semblance {
namespace {

/// It is added to the score of a space, which the network leaves out in narrow type. At twice this,
/// receipts' words begin to fall apart.
constexpr float favourOfSpace = 1;

std::vector<LcnetBlock> recogniserBlocksFrom(OnnxLayerQueue& layers) {
    constexpr LcnetBlock::Form plain;
    constexpr LcnetBlock::Form gated{.isGated = true};
    constexpr LcnetBlock::Form lowering{.stride = {.across = 1, .down = 2}};
    std::vector<LcnetBlock> blocks;
    for (const LcnetBlock::Form& form : {gated, plain, plain, lowering, gated, plain, gated, plain,
                                         gated, plain, lowering, gated, plain}) {
        blocks.emplace_back(layers, form);
    }
    return blocks;
}

/// `alphabet` has a letter on each line.
std::vector<std::string> lettersOfAlphabet(std::string_view alphabet) {
    std::vector<std::string> letters(2);
    for (const char byte : alphabet) {
        if (byte == '\n') {
            letters.emplace_back();
        } else {
            letters.back() += byte;
        }
    }
    std::ranges::replace(letters, std::string("\u3000"), std::string(" "));
    letters.emplace_back(" ");
    return letters;
}

/// x · σ(x)
Matrix swishOf(const Matrix& values) {
    Matrix gates = values;
    applySigmoid(elements(gates));
    return gates.cwiseProduct(values);
}

Matrix layerNormOf(const Matrix& columns, const OnnxLayer& norm) {
    Matrix out(columns.rows(), columns.cols());
    for (Index i = 0; i < out.rows(); ++i) {
        standardiseRow(rowElements(columns, i), norm.weights.data(), out.row(i).data());
        out.row(i) += norm.bias;
    }
    return out;
}

Matrix filteredAlongLine(const Matrix& columns, const OnnxLayer& filter) {
    const Matrix taps = filter.weights.transpose();
    Matrix out(columns.rows(), columns.cols());
    for (Index i = 0; i < out.rows(); ++i) {
        out.row(i) = filter.bias;
        for (Index tap = 0; tap < taps.rows(); ++tap) {
            if (const Index from = i + tap - taps.rows() / 2; from >= 0 && from < out.rows()) {
                out.row(i) += columns.row(from).cwiseProduct(taps.row(tap));
            }
        }
    }
    return out;
}

} // namespace

LineRecogniser::LineRecogniser(ByteView published)
    : LineRecogniser(OnnxLayerQueue(published), noteInOnnx(published, "character")) {}

LineRecogniser::LineRecogniser(OnnxLayerQueue layers, std::string_view alphabet)
    : stem_(layers),
      blocks_(recogniserBlocksFrom(layers)),
      shortcut_(layers.next()),
      reduce_(layers.next()),
      neighbours_(layers.next()),
      context_{contextBlockFrom(layers), contextBlockFrom(layers)},
      finalNorm_(layers.next()),
      classifier_(layers.next()),
      letters_(lettersOfAlphabet(alphabet)) {}

LineRecogniser::ContextBlock LineRecogniser::contextBlockFrom(OnnxLayerQueue& layers) {
    return {layers.next(), FloatLayer(layers.next()), FloatLayer(layers.next()),
            layers.next(), FloatLayer(layers.next()), FloatLayer(layers.next())};
}

void LineRecogniser::ContextBlock::applyTo(Matrix& columns) const {
    constexpr Index heads = 8;
    const Index width = columns.cols();
    Matrix all = queryKeyValue(layerNormOf(columns, attentionNorm));
    all.leftCols(width) *= std::sqrt(heads / static_cast<float>(width));
    columns += mix(attend(all.leftCols(width), all.rightCols(2 * width), heads));
    columns += contract(swishOf(expand(layerNormOf(columns, expansionNorm))));
}

Matrix LineRecogniser::columnsOf(const Image& strip) const {
    FeatureMaps maps = stem_(strip);
    for (const LcnetBlock& block : blocks_) {
        maps = block(maps);
    }
    Matrix pooled = Matrix::Zero(maps.width / 2, maps.channels());
    for (Index y = 0; y < maps.height; ++y) {
        for (Index x = 0; x < pooled.rows(); ++x) {
            pooled.row(x) += maps.at(2 * x, y) + maps.at(2 * x + 1, y);
        }
    }
    pooled /= static_cast<float>(2 * maps.height);

    Matrix columns = swishOf(reduce_(pooled));
    columns += swishOf(filteredAlongLine(columns, neighbours_));
    for (const ContextBlock& block : context_) {
        block.applyTo(columns);
    }
    return layerNormOf(columns, finalNorm_) + swishOf(shortcut_(pooled));
}

std::vector<ReadLetter> LineRecogniser::operator()(const Image& strip) const {
    // Each has a score for every letter of the alphabet, which takes 75 KB.
    constexpr Index columnsAtOnce = 8;
    const Matrix columns = columnsOf(strip);
    std::vector<ReadLetter> read;
    std::size_t previous = 0;
    for (Index first = 0; first < columns.rows(); first += columnsAtOnce) {
        Matrix scores =
            classifier_(columns.middleRows(first, std::min(columnsAtOnce, columns.rows() - first)));
        for (Index i = 0; i < scores.rows(); ++i) {
            const std::span row = rowElements(scores, i).first(letters_.size());
            row.back() += favourOfSpace;
            const float greatest = Vector::Map(row.data(), std::ssize(row)).maxCoeff();
            const auto best =
                static_cast<std::size_t>(std::ranges::find(row, greatest) - row.begin());
            // A letter that fills several columns is named in each of them.
            const bool goesOn = std::exchange(previous, best) == best;
            if (best == 0 || best == row.size()) {
                continue;
            }
            applySoftmax(row, 1);
            if (goesOn) {
                read.back().x += columnWidth / 2.F;
                read.back().probability = std::max(read.back().probability, row[best]);
            } else {
                read.push_back({letters_[best],
                                (static_cast<float>(first + i) + 0.5F) * columnWidth, row[best]});
            }
        }
    }
    return read;
}

} // namespace semblance
