#include "core/nn/convolution.h"

#include "core/nn/depthwise_kernel.h"

#include <utility>

namespace semblance {
namespace {

Index stridesIn(Index length, Index stride) {
    return (length + stride - 1) / stride;
}

/// With each tap's inputs side by side, as a row of cells has them.
OnnxLayer withTapsOutermost(OnnxLayer layer, Index taps) {
    const Index inputs = layer.weights.cols() / taps;
    for (auto filter : layer.weights.rowwise()) {
        Matrix::Map(filter.data(), taps, inputs) =
            Matrix::Map(filter.data(), inputs, taps).transpose().eval();
    }
    return layer;
}

/// Where the window of the first cell begins in each of its rows, if its middle is in row `y`.
std::array<const float*, largestDepthwiseSize> windowAround(RollingRows& in, Index y, Index size) {
    const Index before = (size - 1) / 2;
    std::array<const float*, largestDepthwiseSize> rows{};
    for (Index i = 0; i < size; ++i) {
        rows.at(i) = in.row(y - before + i) - before * in.channels();
    }
    return rows;
}

} // namespace

RollingRows::RollingRows(Index width, Index height, Index channels, Index window, Maker make)
    : width_(width),
      height_(height),
      channels_(channels),
      make_(std::move(make)),
      margin_(window / 2 * channels),
      held_(window, -1),
      places_(window + 1, width * channels + 2 * margin_) {
    places_.leftCols(margin_).setZero();
    places_.rightCols(margin_).setZero();
    places_.row(window).setZero();
}

RollingRows::RollingRows(const FeatureMaps& maps, Index window)
    : RollingRows(maps.width, maps.height, maps.channels(), window, [&maps](Index y, float* cells) {
          std::copy_n(maps.at(0, y).data(), maps.width * maps.channels(), cells);
      }) {}

const float* RollingRows::row(Index y) {
    if (y < 0 || y >= height_) {
        return &places_(std::ssize(held_), margin_);
    }
    const Index place = y % std::ssize(held_);
    if (std::exchange(held_[place], y) != y) {
        make_(y, &places_(place, margin_));
    }
    return &places_(place, margin_);
}

Convolution::Convolution(const OnnxLayer& layer, Index size, Index stride, FloatLayer::Then then)
    : size_(size), stride_(stride), layer_(withTapsOutermost(layer, size * size), then) {}

RollingRows Convolution::operator()(RollingRows& in, Index nextWindow) const {
    const Index width = stridesIn(in.width(), stride_);
    return {width, stridesIn(in.height(), stride_), layer_.outputs(), nextWindow,
            [this, &in, width](Index y, float* cells) {
                const std::array rows = windowAround(in, y * stride_, size_);
                layer_.apply(std::span(rows).first(size_), width, stride_ * in.channels(), cells);
            }};
}

DepthwiseConvolution::DepthwiseConvolution(const OnnxLayer& layer, Stride stride)
    : size_(std::lround(std::sqrt(layer.weights.cols()))),
      stride_(stride),
      taps_(layer.weights.transpose()),
      bias_(layer.bias) {}

FeatureMaps DepthwiseConvolution::operator()(const FeatureMaps& in) const {
    FeatureMaps out(stridesIn(in.width, stride_.across), stridesIn(in.height, stride_.down),
                    in.channels());
    RollingRows rows(in, size_);
    for (Index y = 0; y < out.height; ++y) {
        convolveDepthwise({.cells = out.width,
                           .channels = out.channels(),
                           .size = size_,
                           .stride = stride_.across,
                           .rows = windowAround(rows, y * stride_.down, size_),
                           .taps = taps_.data(),
                           .bias = bias_.data(),
                           .out = out.at(0, y).data()});
    }
    return out;
}

} // namespace semblance
