#pragma once

#include "core/media/video/frame_look.h"

namespace semblance {

class FrameIndex;
class VideoInput;

struct VideoSurvey {
    /// In order of time. There is at least one.
    std::vector<FrameLook> looks;
    /// Upright.
    Size size;
};

/// Decodes the frames that planVisits() names, and some more where the picture has not settled.
/// Throws Error with the cause alone.
[[nodiscard]] VideoSurvey surveyVideo(VideoInput& input, const FrameIndex& index);

} // namespace semblance
