#pragma once

#include "core/media/playback/player_messages.h"

#include <chrono>
#include <condition_variable>
#include <mutex>

namespace semblance {

/// What the threads of a player's process share: the wishes, and the clock that picture and sound
/// keep to. It runs by the wall clock, and is set by the sound when there is any.
class Transport {
public:
    struct State {
        PlayerWishes wishes;
        /// Where the video is.
        double second = 0;
        bool running = false;
        /// Counts the stretches of unbroken sound, which a pause, a seek or muting ends.
        std::int64_t stretch = 0;
        double stretchStart = 0;
    };

    [[nodiscard]] State state() const;
    /// Returns sooner if the wishes or the stretch are no longer those of `seen`.
    void wait(const State& seen, double seconds) const;

    /// A seek stops the clock until arrive().
    void take(const PlayerWishes& wishes);
    /// These two are ignored if there has been a later seek.
    void arrive(std::int32_t seeks, double second);
    void finish(std::int32_t seeks);
    /// `second` is being heard just now.
    void follow(std::int64_t stretch, double second);

private:
    using Clock = std::chrono::steady_clock;

    [[nodiscard]] double secondAt(Clock::time_point time) const;
    void catchUp();
    void beginStretch();

    mutable std::mutex mutex_;
    mutable std::condition_variable changed_;
    State state_;
    /// When state_.second was right.
    Clock::time_point since_;
    bool arrived_ = false;
};

} // namespace semblance
