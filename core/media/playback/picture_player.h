#pragma once

#include "core/media/playback/frame_stepper.h"
#include "core/media/playback/transport.h"
#include "core/media/video/frame_converter.h"

namespace semblance {

/// Sends a player's parent each frame when it is due, and signs of life in between. As one thread
/// decodes and sends, a decoder that hangs falls silent.
class PicturePlayer {
public:
    /// Both must outlive it. Throws Error with the cause alone.
    PicturePlayer(VideoInput& input, Transport& transport);

    /// Throws Error with the cause alone.
    [[noreturn]] void run();

private:
    using Clock = std::chrono::steady_clock;

    void seek(const PlayerWishes& wishes);
    void play();
    void show(const PlayerWishes& wishes, double second);
    void report(PlayerReport report);
    void showLife();

    const VideoInput* input_;
    Transport* transport_;
    FrameStepper frames_;
    FrameConverter converter_;
    /// What the last frame was sent under.
    PlayerWishes served_;
    bool frameIsShown_ = false;
    /// How long the last one took to convert and send, and so how early the next is begun.
    double showingSeconds_ = 0;
    Clock::time_point lastShown_;
    Clock::time_point lastReport_;
};

} // namespace semblance
