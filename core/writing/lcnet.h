#pragma once

#include "core/media/image.h"
#include "core/nn/byte_layer.h"
#include "core/nn/convolution.h"

#include <variant>

// The parts of PP-LCNetV4, with which both of PP-OCRv6's networks begin. Each constructor takes its
// layers from the queue, so the members are in the order of the model's file.
namespace semblance {

/// Hu et al.'s squeeze and excitation: it scales each channel by what the whole picture shows.
class ChannelGate {
public:
    /// The factor is least + clamp(slope · x + 1/2, 0, 1).
    ChannelGate(OnnxLayerQueue& layers, float slope, float least);

    void applyTo(FeatureMaps& maps) const;

private:
    FloatLayer squeeze_;
    FloatLayer excite_;
    float slope_;
    float least_;
};

/// From a picture to maps of a quarter of its width and height.
class LcnetStem {
public:
    explicit LcnetStem(OnnxLayerQueue& layers);

    [[nodiscard]] FeatureMaps operator()(const Image& picture) const;

private:
    Convolution first_;
    Convolution narrow_;
    Convolution widen_;
    Convolution merge_;
    FloatLayer mix_;
};

/// It filters each channel, and then mixes the channels of each cell.
class LcnetBlock {
public:
    struct Form {
        DepthwiseConvolution::Stride stride;
        bool isGated = false;
    };

    LcnetBlock(OnnxLayerQueue& layers, Form form);

    [[nodiscard]] FeatureMaps operator()(const FeatureMaps& in) const;

private:
    using Mixer = std::variant<FloatLayer, ByteLayer>;

    [[nodiscard]] static Mixer mixerOf(const OnnxLayer& layer);

    DepthwiseConvolution filter_;
    std::optional<ChannelGate> gate_;
    Mixer expand_;
    Mixer contract_;
    /// A block that shrinks the maps doubles their channels. Any other adds to them.
    bool shrinks_;
};

} // namespace semblance
