#include "core/writing/text_detector.h"

#include "core/base/elementwise.h"

namespace semblance {
namespace {

/// The finest maps have a cell for each square of this many pixels.
constexpr Index detectorCell = 4;

std::vector<std::vector<LcnetBlock>> detectorStagesFrom(OnnxLayerQueue& layers) {
    std::vector<std::vector<LcnetBlock>> stages;
    for (const int pairs : {1, 1, 2, 1}) {
        std::vector<LcnetBlock>& stage = stages.emplace_back();
        if (stages.size() > 1) {
            stage.emplace_back(layers, LcnetBlock::Form{.stride = {2, 2}});
        }
        for (int i = 0; i < 2 * pairs; ++i) {
            stage.emplace_back(layers, LcnetBlock::Form{.isGated = i % 2 == 0});
        }
    }
    return stages;
}

/// A transposed convolution of 2 × 2, as a layer that gives a cell's quarters one after another.
OnnxLayer quartersLayerOf(const OnnxLayer& transposed) {
    const Index outputs = transposed.bias.size();
    OnnxLayer layer{Matrix(4 * outputs, transposed.weights.rows()),
                    transposed.bias.replicate(1, 4)};
    for (Index i = 0; i < 4 * outputs; ++i) {
        layer.weights.row(i) = transposed.weights.col(i % outputs * 4 + i / outputs).transpose();
    }
    return layer;
}

/// Another, with one output, as a layer from those quarters to the cell's pixels, row by row.
OnnxLayer pixelsLayerOf(const OnnxLayer& transposed) {
    constexpr Index pixels = detectorCell * detectorCell;
    const Index inputs = transposed.weights.rows();
    OnnxLayer layer{Matrix::Zero(pixels, 4 * inputs), Vector::Constant(pixels, transposed.bias[0])};
    for (Index pixel = 0; pixel < pixels; ++pixel) {
        const auto [y, x] = std::div(pixel, detectorCell);
        layer.weights.row(pixel).segment((y / 2 * 2 + x / 2) * inputs, inputs) =
            transposed.weights.col(y % 2 * 2 + x % 2).transpose();
    }
    return layer;
}

} // namespace

TextDetector::GatedMix::GatedMix(OnnxLayerQueue& layers)
    : mix(layers.next()), gate(layers, 0.2F, 1) {}

FeatureMaps TextDetector::GatedMix::operator()(const FeatureMaps& in) const {
    FeatureMaps out(in.width, in.height, mix.outputs());
    mix.apply(std::array{in.cells.data()}, in.cells.rows(), in.channels(), out.cells.data());
    gate.applyTo(out);
    return out;
}

TextDetector::TextDetector(OnnxLayerQueue layers)
    : stem_(layers),
      stages_(detectorStagesFrom(layers)),
      levels_(levelsFrom(layers)),
      head_(layers.next(), 3, 1, FloatLayer::Then::Rectify),
      toQuarters_(quartersLayerOf(layers.next()), FloatLayer::Then::Rectify),
      toPixels_(pixelsLayerOf(layers.next())) {}

std::vector<TextDetector::Level> TextDetector::levelsFrom(OnnxLayerQueue& layers) {
    // The file has all the entries first.
    const std::array entries{GatedMix(layers), GatedMix(layers), GatedMix(layers),
                             GatedMix(layers)};
    std::vector<Level> levels;
    levels.reserve(entries.size());
    for (const GatedMix& entry : entries) {
        levels.push_back({entry, DepthwiseConvolution(layers.next(), {}), GatedMix(layers)});
    }
    return levels;
}

Matrix TextDetector::operator()(const Image& picture, const Job& job) const {
    std::vector<FeatureMaps> stages;
    for (const std::vector<LcnetBlock>& blocks : stages_) {
        job.checkpoint();
        FeatureMaps maps =
            stages.empty() ? blocks.front()(stem_(picture)) : blocks.front()(stages.back());
        for (const LcnetBlock& block : std::span(blocks).subspan(1)) {
            maps = block(maps);
        }
        stages.push_back(std::move(maps));
    }
    // The neck hands what the coarser maps have seen down to the finer ones.
    std::vector<FeatureMaps> outputs;
    std::optional<FeatureMaps> coarser;
    for (const Level& level : levels_) {
        FeatureMaps maps = level.entry(stages.back());
        stages.pop_back();
        if (coarser) {
            addCoarser(maps, *coarser);
        }
        outputs.push_back(level.exit(level.filter(maps)));
        coarser = std::move(maps);
    }
    return probabilitiesFrom(outputs);
}

Matrix TextDetector::probabilitiesFrom(const std::vector<FeatureMaps>& levels) const {
    const FeatureMaps& finest = levels.back();
    const Index each = finest.channels();
    const Index count = std::ssize(levels);
    RollingRows joined(finest.width, finest.height, count * each, 3, [&](Index y, float* cells) {
        for (Index x = 0; x < finest.width; ++x) {
            for (Index i = 0; i < count; ++i) {
                const Index halvings = count - 1 - i;
                Vector::Map(cells + (x * count + i) * each, each) =
                    levels[i].at(x >> halvings, y >> halvings);
            }
        }
    });
    RollingRows head = head_(joined, 1);
    Matrix out(detectorCell * finest.height, detectorCell * finest.width);
    for (Index y = 0; y < finest.height; ++y) {
        const Matrix pixels =
            toPixels_(toQuarters_(Matrix::Map(head.row(y), finest.width, head.channels())));
        for (Index line = 0; line < detectorCell; ++line) {
            Matrix::Map(out.row(y * detectorCell + line).data(), finest.width, detectorCell) =
                pixels.middleCols<detectorCell>(line * detectorCell);
        }
    }
    applySigmoid(elements(out));
    return out;
}

} // namespace semblance
