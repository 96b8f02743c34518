#include "core/faces/yunet_network.h"

#include "core/base/panel_product.h"
#include "core/nn/depthwise_kernel.h"
#include "core/nn/onnx_layers.h"

namespace semblance {
namespace {

/// The greatest of each 2 × 2 cells.
FeatureMaps halvedByMaximum(const FeatureMaps& in) {
    FeatureMaps out(in.width / 2, in.height / 2, in.channels());
    for (Index y = 0; y < out.height; ++y) {
        for (Index x = 0; x < out.width; ++x) {
            out.at(x, y) = in.at(2 * x, 2 * y)
                               .cwiseMax(in.at(2 * x + 1, 2 * y))
                               .cwiseMax(in.at(2 * x, 2 * y + 1))
                               .cwiseMax(in.at(2 * x + 1, 2 * y + 1));
        }
    }
    return out;
}

/// One layer with the outputs of both.
OnnxLayer sideBySide(const OnnxLayer& a, const OnnxLayer& b) {
    const Index outputs = a.bias.size() + b.bias.size();
    return {(Matrix(outputs, a.weights.cols()) << a.weights, b.weights).finished(),
            (Vector(outputs) << a.bias, b.bias).finished()};
}

} // namespace

YunetNetwork::YunetNetwork(ByteView published) {
    const std::vector<OnnxLayer> layers = layersInOnnx(published);
    const auto unitOf = [](const OnnxLayer& mix, const OnnxLayer& filter, bool rectifies) {
        return Unit{mix.weights.transpose(), mix.bias, filter.weights.transpose(), filter.bias,
                    rectifies};
    };
    // The file has the stem's weights in planes of blue, green and red.
    const OnnxLayer& stem = layers.at(0);
    stem_.resize(stem.weights.cols(), stem.weights.rows());
    for (Index row = 0; row < stem_.rows(); ++row) {
        stem_.row(row) = stem.weights.col((2 - row % 3) * 9 + row / 3).transpose();
    }
    stemBias_ = stem.bias;

    constexpr std::size_t firstOfHeads = 29;
    for (std::size_t i = 1; i < firstOfHeads; i += 2) {
        units_.push_back(unitOf(layers.at(i), layers.at(i + 1), true));
    }
    // Each of the four answers has a unit for each grid. Those of one grid are run as one.
    constexpr std::size_t layersOfAnswer = 2 * strides.size();
    const auto allAnswersFrom = [&](std::size_t first) {
        OnnxLayer all = layers.at(first);
        for (std::size_t i = first + layersOfAnswer; i < layers.size(); i += layersOfAnswer) {
            all = sideBySide(all, layers[i]);
        }
        return all;
    };
    for (std::size_t i = firstOfHeads; i < firstOfHeads + layersOfAnswer; i += 2) {
        heads_.push_back(unitOf(allAnswersFrom(i), allAnswersFrom(i + 1), false));
    }
}

FeatureMaps YunetNetwork::stemOf(const Image& picture) const {
    const auto cellsFor = [](Index side) {
        return (side + strides.back() - 1) / strides.back() * strides.back() / 2;
    };
    FeatureMaps out(cellsFor(picture.size.width), cellsFor(picture.size.height), stem_.cols());
    constexpr Index depth = 3 * Image::channels;
    // It begins with a black pixel, as its padding.
    Vector line = Vector::Zero(Image::channels * (2 * out.width + 1));
    for (int y = 0; y < out.height; ++y) {
        auto row = out.cells.middleRows(y * out.width, out.width);
        row.rowwise() = stemBias_;
        for (int tap = y == 0 ? 1 : 0; tap < 3 && 2 * y + tap <= picture.size.height; ++tap) {
            std::copy_n(picture.at(0, 2 * y + tap - 1), picture.stride(), &line[Image::channels]);
            multiplyPanel({.rows = out.width,
                           .depth = depth,
                           .width = out.channels(),
                           .left = line.data(),
                           .leftRowStride = 2 * Image::channels,
                           .panel = &stem_(tap * depth, 0),
                           .panelStride = out.channels(),
                           .out = row.data(),
                           .outStride = out.channels(),
                           .start = row.data(),
                           .startStride = out.channels()});
        }
        row = row.cwiseMax(0);
    }
    return out;
}

FeatureMaps YunetNetwork::Unit::operator()(const FeatureMaps& in) const {
    FeatureMaps out(in.width, in.height, mix.cols());
    // Three mixed rows take turns, between zeros, so that they never leave the cache.
    Matrix mixed = Matrix::Zero(3, (out.width + 2) * out.channels());
    const auto mixedRow = [&](Index y) { return mixed.row((y + 3) % 3); };
    const auto mixRow = [&](Index y) {
        if (y == in.height) {
            mixedRow(y).setZero();
            return;
        }
        multiplyPanel({.rows = in.width,
                       .depth = in.channels(),
                       .width = out.channels(),
                       .left = in.at(0, y).data(),
                       .leftRowStride = in.channels(),
                       .panel = mix.data(),
                       .panelStride = out.channels(),
                       .out = mixedRow(y).data() + out.channels(),
                       .outStride = out.channels(),
                       .start = mixBias.data()});
    };
    mixRow(0);
    for (Index y = 0; y < out.height; ++y) {
        mixRow(y + 1);
        convolveDepthwise(
            {.cells = out.width,
             .channels = out.channels(),
             .rows = {mixedRow(y - 1).data(), mixedRow(y).data(), mixedRow(y + 1).data()},
             .taps = taps.data(),
             .bias = bias.data(),
             .floor = rectifies ? 0 : std::numeric_limits<float>::lowest(),
             .out = out.at(0, y).data()});
    }
    return out;
}

std::vector<FeatureMaps> YunetNetwork::operator()(const Image& picture) const {
    auto unit = units_.begin();
    const auto through = [&](int count, FeatureMaps maps) {
        for (; count > 0; --count) {
            maps = (*unit++)(maps);
        }
        return maps;
    };
    FeatureMaps maps = through(4, halvedByMaximum(through(1, stemOf(picture))));
    std::vector<FeatureMaps> grids;
    grids.reserve(strides.size());
    while (grids.size() < strides.size()) {
        grids.push_back(through(2, halvedByMaximum(grids.empty() ? maps : grids.back())));
    }
    // The neck hands what the coarser grids have seen down to the finer ones.
    for (Index level = std::ssize(grids) - 1; level >= 0; --level) {
        maps = through(1, std::move(grids[level]));
        grids[level] = heads_[level](maps);
        if (level > 0) {
            addCoarser(grids[level - 1], maps);
        }
    }
    return grids;
}

} // namespace semblance
