#pragma once

#include "core/media/image.h"
#include "core/media/video/video_container.h"

#include <deque>

namespace semblance {

/// 8K fits.
inline constexpr std::int64_t maxFramePixels = 40'000'000;

/// The packets of a video's picture and sound. All seconds are from the start, as a player counts.
class VideoInput {
public:
    /// A motion photo gives the video that is embedded in it. Throws Error with the cause alone,
    /// also for a file that has only sound.
    explicit VideoInput(const std::filesystem::path& file);

    [[nodiscard]] const VideoContainer& container() const { return container_; }
    /// It is never an attached cover picture.
    [[nodiscard]] const AVStream& video() const { return *video_; }
    /// Null if there is no sound that can be decoded.
    [[nodiscard]] const AVStream* audio() const { return audio_; }

    /// As the file states it; 0 if it does not, as in a WebM that was recorded live.
    [[nodiscard]] double duration() const;
    /// How long a frame is usually shown.
    [[nodiscard]] double frameSeconds() const;
    [[nodiscard]] double secondOf(std::int64_t timestamp, const AVStream& stream) const;
    /// When it is shown, or failing that when it is decoded. Not a number if it says neither.
    [[nodiscard]] double secondOf(const AVPacket& packet) const;
    /// Whether packets say only when they are decoded, as in AVI.
    [[nodiscard]] bool lacksShowingTimes() const;

    /// Replaces `packet` with the next of video() or audio(). False at the end, or where the rest
    /// cannot be read.
    [[nodiscard]] bool read(AVPacket& packet);
    /// Goes to a key frame at or before `second`. Decoders have to be flushed then.
    void seek(double second);

private:
    void probeStreams();
    void chooseStreams();
    [[nodiscard]] bool jumpTo(double second);
    void rewind();

    VideoContainer container_;
    AVStream* video_ = nullptr;
    AVStream* audio_ = nullptr;
    double startSecond_ = 0;
    bool awaitsKeyFrame_ = false;
};

/// Decodes one stream of a VideoInput, which must outlive it.
class StreamDecoder {
public:
    /// With 0 `threads` FFmpeg chooses their number. Throws Error with the cause alone.
    StreamDecoder(const VideoInput& input, const AVStream& stream, int threads = 1);

    [[nodiscard]] AVCodecContext& codec() const { return *codec_; }

    /// Null says that no more will come. A damaged packet is passed over. All frames have to be
    /// received before the next packet is sent.
    void send(const AVPacket* packet);
    /// Replaces `frame` with the next, and gives its second. Absent if that takes another packet.
    [[nodiscard]] std::optional<double> receive(AVFrame& frame);
    /// Forgets all packets, after a seek or the end.
    void flush();

private:
    const VideoInput* input_;
    const AVStream* stream_;
    OwnedCodec codec_;
    /// Where packets lack the times of showing, frames take those of decoding, in their order.
    std::deque<std::int64_t> decodingTimes_;
    /// For a frame that has no time.
    double nextSecond_ = 0;
};

} // namespace semblance
