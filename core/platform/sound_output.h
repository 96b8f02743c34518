#pragma once

#include <cstddef>
#include <optional>
#include <span>

struct pa_context;
struct pa_mainloop;
struct pa_stream;

namespace semblance {

/// The loudspeakers, through PulseAudio or PipeWire. It never starts a server, and never waits for
/// one: all happens in work(), which its one thread has to call often.
class SoundOutput {
public:
    /// Samples are interleaved, left before right, between -1 and 1.
    static constexpr int rate = 48'000;
    static constexpr int channels = 2;

    SoundOutput();
    SoundOutput(const SoundOutput&) = delete;
    SoundOutput& operator=(const SoundOutput&) = delete;
    ~SoundOutput();

    /// Talks with the server for about a hundredth of a second at most. Returns false if there is
    /// none, or it has gone.
    [[nodiscard]] bool work();

    /// How many samples write() would take now. It is none until the server is ready.
    [[nodiscard]] std::size_t room() const;
    void write(std::span<const float> samples);
    /// Has all that was written played, even if it is too little to fill the server's buffer.
    void finish();

    /// How much of what was written has been heard. Absent unless it is being played just now.
    [[nodiscard]] std::optional<double> secondsHeard() const;

private:
    void openStream();
    [[nodiscard]] bool isReady() const;

    pa_mainloop* loop_ = nullptr;
    pa_context* server_ = nullptr;
    pa_stream* stream_ = nullptr;
};

} // namespace semblance
