#include "core/writing/lcnet.h"

namespace semblance {
namespace {

/// In the order blue, green, red, and from −1 to 1.
RollingRows inputRowsOf(const Image& picture) {
    return {picture.size.width, picture.size.height, Image::channels, 3,
            [&picture](Index y, float* cells) {
                const std::uint8_t* pixels = picture.at(0, static_cast<int>(y));
                for (Index i = 0; i < picture.stride(); i += Image::channels) {
                    for (Index c = 0; c < Image::channels; ++c) {
                        cells[i + c] = static_cast<float>(pixels[i + 2 - c]) * (2.F / 255) - 1;
                    }
                }
            }};
}

/// Each cell has the greatest of 2 × 2 cells of `pooled`, and then those of `filtered`.
RollingRows pooledBeside(RollingRows& pooled, RollingRows& filtered) {
    const Index width = pooled.width();
    const Index channels = pooled.channels();
    return {width, pooled.height(), 2 * channels, 3, [&, width, channels](Index y, float* cells) {
                const auto from = [&](const float* first) {
                    return Matrix::Map(first, width, channels);
                };
                auto out = Matrix::Map(cells, width, 2 * channels);
                out.rightCols(channels) = from(filtered.row(y));
                const float* upper = pooled.row(y);
                const float* lower = pooled.row(y + 1);
                out.leftCols(channels) = from(upper)
                                             .cwiseMax(from(upper + channels))
                                             .cwiseMax(from(lower))
                                             .cwiseMax(from(lower + channels));
            }};
}

} // namespace

ChannelGate::ChannelGate(OnnxLayerQueue& layers, float slope, float least)
    : squeeze_(layers.next(), FloatLayer::Then::Rectify),
      excite_(layers.next()),
      slope_(slope),
      least_(least) {}

void ChannelGate::applyTo(FeatureMaps& maps) const {
    Vector sum = Vector::Zero(maps.channels());
    for (const auto cell : maps.cells.rowwise()) {
        sum += cell;
    }
    const Matrix excited = excite_(squeeze_(sum / static_cast<float>(maps.cells.rows())));
    const Vector factors = (slope_ * excited.array() + 0.5F).max(0).min(1) + least_;
    for (auto cell : maps.cells.rowwise()) {
        cell.array() *= factors.array();
    }
}

LcnetStem::LcnetStem(OnnxLayerQueue& layers)
    : first_(layers.next(), 3, 2, FloatLayer::Then::Rectify),
      narrow_(layers.next(), 2, 1, FloatLayer::Then::Rectify),
      widen_(layers.next(), 2, 1, FloatLayer::Then::Rectify),
      merge_(layers.next(), 3, 2, FloatLayer::Then::Rectify),
      mix_(layers.next(), FloatLayer::Then::Rectify) {}

FeatureMaps LcnetStem::operator()(const Image& picture) const {
    RollingRows input = inputRowsOf(picture);
    // Two windows of 2 in a row reach over three of its rows.
    RollingRows first = first_(input, 3);
    RollingRows narrowed = narrow_(first, 2);
    RollingRows widened = widen_(narrowed, 1);
    RollingRows both = pooledBeside(first, widened);
    RollingRows merged = merge_(both, 1);
    FeatureMaps out(merged.width(), merged.height(), mix_.outputs());
    for (Index y = 0; y < out.height; ++y) {
        mix_.apply(std::array{merged.row(y)}, out.width, merged.channels(), out.at(0, y).data());
    }
    return out;
}

LcnetBlock::Mixer LcnetBlock::mixerOf(const OnnxLayer& layer) {
    // With fewer inputs or outputs, turning the inputs into bytes costs more than it saves.
    constexpr Index narrowestInBytes = 96;
    if (std::min(layer.weights.rows(), layer.weights.cols()) < narrowestInBytes) {
        return FloatLayer(layer);
    }
    return ByteLayer(layer);
}

LcnetBlock::LcnetBlock(OnnxLayerQueue& layers, Form form)
    : filter_(layers.next(), form.stride),
      gate_(form.isGated ? std::optional(ChannelGate(layers, 1.F / 6, 0)) : std::nullopt),
      expand_(mixerOf(layers.next())),
      contract_(mixerOf(layers.next())),
      shrinks_(form.stride.down > 1) {}

FeatureMaps LcnetBlock::operator()(const FeatureMaps& in) const {
    FeatureMaps maps = filter_(in);
    if (gate_) {
        gate_->applyTo(maps);
    }
    const auto through = [](const Mixer& mixer, const MatrixView& cells) {
        return std::visit([&](const auto& layer) { return layer(cells); }, mixer);
    };
    // The expanded cells then stay in the cache.
    constexpr Index cellsAtOnce = 96;
    Matrix doubled(shrinks_ ? maps.cells.rows() : 0, 2 * maps.channels());
    for (Index first = 0; first < maps.cells.rows(); first += cellsAtOnce) {
        auto cells = maps.cells.middleRows(first, std::min(cellsAtOnce, maps.cells.rows() - first));
        Matrix expanded = through(expand_, cells);
        activateRow(elements(expanded), exactGelu, expanded.data());
        if (shrinks_) {
            doubled.middleRows(first, cells.rows()) = through(contract_, expanded);
        } else {
            cells += through(contract_, expanded);
        }
    }
    if (shrinks_) {
        maps.cells = std::move(doubled);
    }
    return maps;
}

} // namespace semblance
