#pragma once

#include "core/media/video/video_input.h"

namespace semblance {

/// Decodes chosen frames of a video, and as few others as it can. The input must outlive it.
class FrameReader {
public:
    /// Throws Error with the cause alone.
    explicit FrameReader(VideoInput& input);

    /// The one that was found last.
    [[nodiscard]] const AVFrame& frame() const { return *frame_; }

    /// Goes to the key frame of that second.
    void startAt(double keySecond);
    /// Decodes up to the first frame from `second` on, and gives its second. Absent at the end.
    [[nodiscard]] std::optional<double> advanceTo(double second);
    /// Decodes nothing but the key frame that startAt() has found. That has to be called again.
    [[nodiscard]] std::optional<double> takeKeyFrame();

    /// Finds the frame that is on the screen at `second`. False if none can be decoded.
    [[nodiscard]] bool findShownAt(double second);

private:
    [[nodiscard]] bool readPicturePacket();
    /// Frames before `skipsBefore` are left out if no other is predicted from them.
    [[nodiscard]] std::optional<double> decodeNext(double skipsBefore);

    VideoInput* input_;
    StreamDecoder decoder_;
    OwnedPacket packet_ = newPacket();
    OwnedFrame frame_ = newFrame();
    /// packet_ has been read, but not sent.
    bool holdsPacket_ = false;
    bool ended_ = false;
};

} // namespace semblance
