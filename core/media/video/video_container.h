#pragma once

#include "core/media/video/ffmpeg.h"

#include <filesystem>
#include <fstream>

namespace semblance {

/// A video's file with its header read. FFmpeg gets its bytes from here and can open nothing
/// itself, and only the containers that Semblance names are parsed, whatever the extension. So a
/// playlist that is called a video reaches neither the network nor other files.
class VideoContainer {
public:
    /// A motion photo gives the video that is embedded in it. Throws Error with the cause alone.
    explicit VideoContainer(const std::filesystem::path& file);
    VideoContainer(const VideoContainer&) = delete;
    VideoContainer& operator=(const VideoContainer&) = delete;
    ~VideoContainer() = default;

    [[nodiscard]] AVFormatContext& format() const { return *format_; }
    /// Whether FFmpeg's demuxer has this name, such as "avi".
    [[nodiscard]] bool is(const char* demuxer) const;

private:
    static int readBytes(void* container, std::uint8_t* bytes, int count);
    static std::int64_t seekBytes(void* container, std::int64_t offset, int whence);
    static void releaseInput(AVIOContext** input);

    std::ifstream file_;
    /// Of the video's bytes in the file.
    std::int64_t start_ = 0;
    std::int64_t size_ = 0;
    /// From start_.
    std::int64_t position_ = 0;
    std::unique_ptr<AVIOContext, FfmpegRelease<releaseInput>> input_;
    std::unique_ptr<AVFormatContext, FfmpegRelease<avformat_close_input>> format_;
};

} // namespace semblance
