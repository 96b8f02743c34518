#pragma once

#include "core/media/video/video_input.h"

#include <vector>

struct SwrContext;

namespace semblance {

/// A video's sound as one unbroken run of samples for a SoundOutput, with silence for what is
/// missing or damaged. It reads the file by itself, so that however the file interleaves picture
/// and sound, neither has to be kept for the other.
class SoundReader {
public:
    /// Throws Error with the cause alone, also if there is no sound.
    explicit SoundReader(const std::filesystem::path& file);
    SoundReader(const SoundReader&) = delete;
    SoundReader& operator=(const SoundReader&) = delete;
    ~SoundReader();

    /// The next sample is the one of `second`.
    void seek(double second);
    /// At most `count` samples, which has to be a multiple of the channels. It gives fewer rather
    /// than search for long.
    [[nodiscard]] std::vector<float> take(std::size_t count);
    [[nodiscard]] bool atEnd() const { return ended_ && silence_ == 0 && decoded_.empty(); }

private:
    void decodeMore();
    [[nodiscard]] bool prepareResampler();
    void place(double second);

    VideoInput input_;
    StreamDecoder decoder_;
    OwnedPacket packet_ = newPacket();
    OwnedFrame frame_ = newFrame();
    /// What the resampler is made for. A stream may change it, as broadcasts do.
    AVChannelLayout layout_{};
    int rate_ = 0;
    int format_ = 0;
    std::unique_ptr<SwrContext, void (*)(SwrContext*)> resampler_;

    /// What take() gives next: that many samples of silence, and then these.
    std::size_t silence_ = 0;
    std::vector<float> decoded_;
    /// Where those end.
    double second_ = 0;
    bool placed_ = false;
    bool readAll_ = false;
    bool ended_ = false;
};

} // namespace semblance
