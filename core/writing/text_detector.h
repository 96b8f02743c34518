#pragma once

#include "core/base/job.h"
#include "core/writing/lcnet.h"

namespace semblance {

/// PP-OCRv6's small detector, which is of the kind in Liao et al., "Real-time Scene Text Detection
/// with Differentiable Binarization". Safe to call from several threads.
class TextDetector {
public:
    /// A picture's sides must be multiples of this.
    static constexpr int sideStep = 32;

    /// From the content of PP-OCRv6_det_small.onnx.
    explicit TextDetector(ByteView published) : TextDetector(OnnxLayerQueue(published)) {}

    /// For each pixel, the probability that it lies in the core of a line of text: the line's box,
    /// shrunk on all sides so that it touches no other.
    [[nodiscard]] Matrix operator()(const Image& picture, const Job& job) const;

private:
    /// It mixes the channels of each cell, and gates them.
    struct GatedMix {
        explicit GatedMix(OnnxLayerQueue& layers);
        [[nodiscard]] FeatureMaps operator()(const FeatureMaps& in) const;

        FloatLayer mix;
        ChannelGate gate;
    };

    /// What the neck has for one size of maps.
    struct Level {
        GatedMix entry;
        DepthwiseConvolution filter;
        GatedMix exit;
    };

    explicit TextDetector(OnnxLayerQueue layers);
    [[nodiscard]] static std::vector<Level> levelsFrom(OnnxLayerQueue& layers);
    [[nodiscard]] Matrix probabilitiesFrom(const std::vector<FeatureMaps>& levels) const;

    LcnetStem stem_;
    std::vector<std::vector<LcnetBlock>> stages_;
    /// From coarse to fine.
    std::vector<Level> levels_;
    Convolution head_;
    /// The two transposed convolutions, which make 2 × 2 and then 4 × 4 pixels of a cell.
    FloatLayer toQuarters_;
    FloatLayer toPixels_;
};

} // namespace semblance
