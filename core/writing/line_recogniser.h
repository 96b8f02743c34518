#pragma once

#include "core/writing/lcnet.h"

#include <string>

namespace semblance {

struct ReadLetter {
    /// UTF-8 that lives as long as the recogniser. It may be a space.
    std::string_view text;
    /// Where the network saw it, in pixels from the left of the strip.
    float x = 0;
    float probability = 0;
};

/// PP-OCRv6's small recogniser, which names a letter or none for every eighth column of a line, as
/// in Graves et al., "Connectionist Temporal Classification". Safe to call from several threads.
class LineRecogniser {
public:
    static constexpr int stripHeight = 48;
    /// A strip's width must be a multiple of this.
    static constexpr int columnWidth = 8;

    /// From the content of PP-OCRv6_rec_small.onnx.
    explicit LineRecogniser(ByteView published);

    /// `strip` shows one line of text.
    [[nodiscard]] std::vector<ReadLetter> operator()(const Image& strip) const;

private:
    /// One block of a transformer. Each layer norm has a scale as its weights.
    struct ContextBlock {
        OnnxLayer attentionNorm;
        FloatLayer queryKeyValue;
        FloatLayer mix;
        OnnxLayer expansionNorm;
        FloatLayer expand;
        FloatLayer contract;

        void applyTo(Matrix& columns) const;
    };

    LineRecogniser(OnnxLayerQueue layers, std::string_view alphabet);
    [[nodiscard]] static ContextBlock contextBlockFrom(OnnxLayerQueue& layers);
    /// A row for each column of the strip.
    [[nodiscard]] Matrix columnsOf(const Image& strip) const;

    LcnetStem stem_;
    std::vector<LcnetBlock> blocks_;
    FloatLayer shortcut_;
    FloatLayer reduce_;
    /// It filters each channel along the line.
    OnnxLayer neighbours_;
    std::array<ContextBlock, 2> context_;
    OnnxLayer finalNorm_;
    ByteLayer classifier_;
    /// The first is empty, and stands for no letter.
    std::vector<std::string> letters_;
};

} // namespace semblance
