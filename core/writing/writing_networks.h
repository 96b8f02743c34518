#pragma once

#include "core/writing/line_recogniser.h"
#include "core/writing/text_detector.h"

namespace semblance {

struct WritingNetworks {
    explicit WritingNetworks(const Job& job);

    TextDetector detector;
    LineRecogniser recogniser;
};

/// Made when they are first needed, and kept. Throws Error if the weights are absent or damaged.
[[nodiscard]] const WritingNetworks& loadedWritingNetworks(const Job& job);

} // namespace semblance
