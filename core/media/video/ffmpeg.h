#pragma once

#include <memory>
#include <new>

extern "C" {
#include <libavcodec/avcodec.h>
#include <libavformat/avformat.h>
}

// Owners of FFmpeg's objects.
namespace semblance {

/// For the functions that take the address of a pointer, and clear it.
template <auto Release>
struct FfmpegRelease {
    template <typename Object>
    void operator()(Object* object) const {
        Release(&object);
    }
};

using OwnedPacket = std::unique_ptr<AVPacket, FfmpegRelease<av_packet_free>>;
using OwnedFrame = std::unique_ptr<AVFrame, FfmpegRelease<av_frame_free>>;
using OwnedCodec = std::unique_ptr<AVCodecContext, FfmpegRelease<avcodec_free_context>>;

/// Throws std::bad_alloc if FFmpeg has given nothing.
template <typename Object>
[[nodiscard]] Object* allocated(Object* object) {
    if (object == nullptr) {
        throw std::bad_alloc();
    }
    return object;
}

[[nodiscard]] inline OwnedPacket newPacket() {
    return OwnedPacket(allocated(av_packet_alloc()));
}

[[nodiscard]] inline OwnedFrame newFrame() {
    return OwnedFrame(allocated(av_frame_alloc()));
}

[[nodiscard]] inline bool hasFlag(int flags, unsigned flag) {
    return (static_cast<unsigned>(flags) & flag) != 0;
}

} // namespace semblance
