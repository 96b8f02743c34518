#pragma once

#include "core/nn/feature_maps.h"
#include "core/nn/float_layer.h"

#include <functional>

// Convolutions in floats. They pad their input with zeros so that a stride of 1 keeps its size,
// and a window of even size has its padding at the right and below.
namespace semblance {

/// The rows of feature maps, each made when a window first reaches it and dropped once the window
/// has passed. A chain of layers thus stays in the cache, however large the picture is.
class RollingRows {
public:
    /// Writes the cells of row `y`.
    using Maker = std::function<void(Index y, float* cells)>;

    /// It keeps `window` rows, with half as many cells of zeros at either end.
    RollingRows(Index width, Index height, Index channels, Index window, Maker make);
    /// It must not outlive `maps`.
    RollingRows(const FeatureMaps& maps, Index window);

    [[nodiscard]] Index width() const { return width_; }
    [[nodiscard]] Index height() const { return height_; }
    [[nodiscard]] Index channels() const { return channels_; }

    /// Its first cell. A row above or below the maps is zeros.
    [[nodiscard]] const float* row(Index y);

private:
    Index width_;
    Index height_;
    Index channels_;
    Maker make_;
    /// In floats.
    Index margin_;
    /// Which row each place holds.
    std::vector<Index> held_;
    /// A row for each place, and one of zeros.
    Matrix places_;
};

class Convolution {
public:
    Convolution(const OnnxLayer& layer, Index size, Index stride, FloatLayer::Then then);

    /// For a next layer with that window. It must not outlive `in` or this layer.
    [[nodiscard]] RollingRows operator()(RollingRows& in, Index nextWindow) const;

private:
    Index size_;
    Index stride_;
    FloatLayer layer_;
};

/// Of each channel by itself, with the sizes and strides that DepthwiseRow allows.
class DepthwiseConvolution {
public:
    struct Stride {
        Index across = 1;
        Index down = 1;
    };

    DepthwiseConvolution(const OnnxLayer& layer, Stride stride);

    [[nodiscard]] FeatureMaps operator()(const FeatureMaps& in) const;

private:
    Index size_;
    Stride stride_;
    Matrix taps_;
    Vector bias_;
};

} // namespace semblance
