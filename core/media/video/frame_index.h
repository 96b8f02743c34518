#pragma once

#include <cstdint>
#include <vector>

namespace semblance {

class VideoInput;

/// What a packet says of its frame without being decoded.
struct CodedFrame {
    double second = 0;
    int bytes = 0;
    /// Decoding can start here.
    bool isKey = false;
    /// An edit may hide frames that others are predicted from.
    bool isShown = true;
};

/// When each frame of a video is shown, and what it takes to decode it.
///
/// Work is counted in pixels, with a price on each byte, so that a file gets the same keyframes on
/// any computer. A unit takes about a nanosecond in H.264.
class FrameIndex {
public:
    /// Reads all packets. Throws Error with the cause alone.
    [[nodiscard]] static FrameIndex of(VideoInput& input);

    /// The frames are in the order of decoding. Throws Error if none is shown.
    FrameIndex(std::vector<CodedFrame> frames, std::int64_t pixels, double duration,
               bool truncated = false);

    [[nodiscard]] const std::vector<CodedFrame>& frames() const { return frames_; }
    [[nodiscard]] std::int64_t pixels() const { return pixels_; }
    /// Of a truncated video, as far as it goes.
    [[nodiscard]] double duration() const { return duration_; }
    [[nodiscard]] bool truncated() const { return truncated_; }

    // These give places in frames().
    /// The one that is on the screen at `second`, or else the first.
    [[nodiscard]] int shownAt(double second) const;
    /// Where decoding has to start for a frame.
    [[nodiscard]] int keyFor(int frame) const;

    /// When the frame that is on the screen at `second` goes.
    [[nodiscard]] double endOfFrameAt(double second) const;
    [[nodiscard]] double lastSecond() const { return frames_[shown_.back()].second; }

    /// Of decoding `frame`, when `reached` is the last that was decoded, or -1.
    [[nodiscard]] double workFor(int frame, int reached = -1) const;
    [[nodiscard]] double wholeWork() const { return workBefore_.back(); }

private:
    [[nodiscard]] std::vector<int>::const_iterator firstAfter(const std::vector<int>& places,
                                                              double second) const;

    std::vector<CodedFrame> frames_;
    std::int64_t pixels_;
    double duration_;
    bool truncated_;
    /// Places in frames_, in order of time.
    std::vector<int> shown_;
    std::vector<int> keys_;
    std::vector<double> workBefore_{0};
};

/// Times that are this near are one, whatever a container has rounded.
inline constexpr double sameMomentSeconds = 0.0005;

} // namespace semblance
