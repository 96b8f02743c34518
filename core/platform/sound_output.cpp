#include "core/platform/sound_output.h"

#include <pulse/pulseaudio.h>

#include <cstdint>

namespace semblance {
namespace {

constexpr pa_sample_spec sampleFormat{PA_SAMPLE_FLOAT32NE, SoundOutput::rate,
                                      SoundOutput::channels};
/// Enough to bridge a busy machine's hiccups. It does not delay a pause, which drops the buffer.
constexpr pa_usec_t bufferedMicroseconds = 200'000;
constexpr int longestWaitMicroseconds = 10'000;

} // namespace

// The simple interface of libpulse would wait for the server, and might start one.
SoundOutput::SoundOutput() : loop_(pa_mainloop_new()) {
    if (loop_ == nullptr) {
        return;
    }
    pa_proplist* properties = pa_proplist_new();
    pa_proplist_sets(properties, PA_PROP_APPLICATION_ICON_NAME, "semblance");
    pa_proplist_sets(properties, PA_PROP_MEDIA_ROLE, "video");
    server_ = pa_context_new_with_proplist(pa_mainloop_get_api(loop_), "Semblance", properties);
    pa_proplist_free(properties);
    if (server_ != nullptr) {
        pa_context_connect(server_, nullptr, PA_CONTEXT_NOAUTOSPAWN, nullptr);
    }
}

SoundOutput::~SoundOutput() {
    if (stream_ != nullptr) {
        pa_stream_unref(stream_);
    }
    if (server_ != nullptr) {
        pa_context_disconnect(server_);
        pa_context_unref(server_);
    }
    if (loop_ != nullptr) {
        pa_mainloop_free(loop_);
    }
}

bool SoundOutput::work() {
    if (server_ == nullptr || !PA_CONTEXT_IS_GOOD(pa_context_get_state(server_)) ||
        pa_mainloop_prepare(loop_, longestWaitMicroseconds) < 0 || pa_mainloop_poll(loop_) < 0 ||
        pa_mainloop_dispatch(loop_) < 0) {
        return false;
    }
    if (pa_context_get_state(server_) != PA_CONTEXT_READY) {
        return true;
    }
    if (stream_ == nullptr) {
        openStream();
    }
    return stream_ != nullptr && PA_STREAM_IS_GOOD(pa_stream_get_state(stream_));
}

void SoundOutput::openStream() {
    stream_ = pa_stream_new(server_, "Video", &sampleFormat, nullptr);
    if (stream_ == nullptr) {
        return;
    }
    constexpr auto asServerLikes = static_cast<std::uint32_t>(-1);
    const pa_buffer_attr buffer{.maxlength = asServerLikes,
                                .tlength = static_cast<std::uint32_t>(
                                    pa_usec_to_bytes(bufferedMicroseconds, &sampleFormat)),
                                .prebuf = asServerLikes,
                                .minreq = asServerLikes,
                                .fragsize = asServerLikes};
    pa_stream_connect_playback(stream_, nullptr, &buffer,
                               static_cast<pa_stream_flags_t>(PA_STREAM_ADJUST_LATENCY |
                                                              PA_STREAM_AUTO_TIMING_UPDATE |
                                                              PA_STREAM_INTERPOLATE_TIMING),
                               nullptr, nullptr);
}

bool SoundOutput::isReady() const {
    return stream_ != nullptr && pa_stream_get_state(stream_) == PA_STREAM_READY;
}

std::size_t SoundOutput::room() const {
    if (!isReady()) {
        return 0;
    }
    return pa_stream_writable_size(stream_) / pa_frame_size(&sampleFormat) * channels;
}

void SoundOutput::write(std::span<const float> samples) {
    if (isReady() && !samples.empty()) {
        pa_stream_write(stream_, samples.data(), samples.size_bytes(), nullptr, 0,
                        PA_SEEK_RELATIVE);
    }
}

void SoundOutput::finish() {
    if (pa_operation* request =
            isReady() ? pa_stream_trigger(stream_, nullptr, nullptr) : nullptr) {
        pa_operation_unref(request);
    }
}

std::optional<double> SoundOutput::secondsHeard() const {
    const pa_timing_info* timing = isReady() ? pa_stream_get_timing_info(stream_) : nullptr;
    pa_usec_t heard = 0;
    if (timing == nullptr || timing->playing == 0 || pa_stream_get_time(stream_, &heard) < 0) {
        return std::nullopt;
    }
    return static_cast<double>(heard) / PA_USEC_PER_SEC;
}

} // namespace semblance
