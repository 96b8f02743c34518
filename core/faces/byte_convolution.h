#pragma once

#include "core/media/image.h"
#include "core/nn/affine.h"
#include "core/nn/feature_maps.h"

namespace semblance {

/// A convolution in 8 bits, which takes less than half the time that floats do.
class ByteConvolution {
public:
    struct Window {
        Index size = 0;
        Index stride = 0;
        Index padding = 0;
    };

    /// `weights` are outputs × (size × size × inputs). The outputs are a multiple of 32.
    ByteConvolution(Window window, const Matrix& weights, const Vector& bias);

    [[nodiscard]] Index stride() const { return window_.stride; }

    /// Of the rectified maps: a negative input counts as zero.
    [[nodiscard]] FeatureMaps operator()(const FeatureMaps& in) const;

    /// Of a picture whose bytes stand for values by `scale`. It needs a window without padding.
    [[nodiscard]] FeatureMaps operator()(const Image& picture, ByteScale scale) const;

private:
    /// `bytes` are rows of cells, padded already.
    [[nodiscard]] FeatureMaps convolve(const std::uint8_t* bytes, Index width, Index height,
                                       ByteScale scale) const;

    Window window_;
    Index inputs_;
    ByteWeights weights_;
};

} // namespace semblance
