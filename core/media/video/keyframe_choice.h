#pragma once

#include "core/media/video/frame_look.h"

namespace semblance {

struct KeyframeChoice {
    /// In order of time; from one to mostKeyframes.
    std::vector<const FrameLook*> keyframes;
    /// Its place among those.
    int cover = 0;
};

/// Divides a video into scenes, and takes the best look of each. There is at least one look, and
/// they are in order of time.
[[nodiscard]] KeyframeChoice chooseKeyframes(std::span<const FrameLook> looks, double duration);

} // namespace semblance
