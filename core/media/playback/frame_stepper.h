#pragma once

#include "core/media/video/video_input.h"

#include <functional>
#include <optional>

namespace semblance {

/// Steps through a video's frames. It holds the current one and at most the next.
class FrameStepper {
public:
    /// `onPacket` is called for each that is read, to show that the work goes on. `input` must
    /// outlive this. Throws Error with the cause alone.
    FrameStepper(VideoInput& input, std::function<void()> onPacket);

    /// Makes the frame that is shown at `second` the current one, unless `isWanted` says no on the
    /// way. Returns whether it has. Throws Error if no frame at all can be decoded.
    [[nodiscard]] bool goTo(double second, const std::function<bool()>& isWanted);

    [[nodiscard]] const AVFrame& frame() const { return *current_; }
    [[nodiscard]] double second() const { return currentSecond_.value_or(0); }
    /// Decodes the next frame if need be. Absent at the end.
    [[nodiscard]] std::optional<double> nextSecond();
    /// Makes the next frame the current one, once nextSecond() has found it.
    void advance();

    /// Leaves frames undecoded to catch up, the more the later the current one is.
    void hurry(double secondsLate);
    /// Where the picture and the sound that have been read end.
    [[nodiscard]] double endSecond() const;

private:
    void startAt(double second);
    /// Returns false if the decoder has had all there is.
    bool feedDecoder();

    VideoInput* input_;
    std::function<void()> onPacket_;
    StreamDecoder decoder_;
    OwnedPacket packet_ = newPacket();
    OwnedFrame current_ = newFrame();
    OwnedFrame next_ = newFrame();
    std::optional<double> currentSecond_;
    std::optional<double> nextSecond_;
    double readUntil_ = 0;
    int drainingTries_ = 0;
    bool atStart_ = true;
    bool readAll_ = false;
    bool skipsToKeyFrame_ = false;
    /// Whether frames have been left out since the last start.
    bool hurried_ = false;
};

/// Whether a time is so far past the video's stated end that it must be damaged.
[[nodiscard]] bool isPastEnd(const VideoInput& input, double second);

} // namespace semblance
