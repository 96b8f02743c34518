#include "core/media/playback/transport.h"

#include <cmath>
#include <utility>

namespace semblance {

Transport::State Transport::state() const {
    const std::scoped_lock lock(mutex_);
    State state = state_;
    state.second = secondAt(Clock::now());
    return state;
}

void Transport::wait(const State& seen, double seconds) const {
    std::unique_lock lock(mutex_);
    changed_.wait_for(lock, std::chrono::duration<double>(seconds), [&] {
        return state_.wishes != seen.wishes || state_.stretch != seen.stretch;
    });
}

void Transport::take(const PlayerWishes& wishes) {
    const std::scoped_lock lock(mutex_);
    catchUp();
    const PlayerWishes earlier = std::exchange(state_.wishes, wishes);
    arrived_ = arrived_ && wishes.seeks == earlier.seeks;
    if (state_.running != (arrived_ && wishes.playing) || wishes.muted != earlier.muted) {
        beginStretch();
    }
    changed_.notify_all();
}

void Transport::arrive(std::int32_t seeks, double second) {
    const std::scoped_lock lock(mutex_);
    if (seeks == state_.wishes.seeks) {
        catchUp();
        state_.second = second;
        arrived_ = true;
        beginStretch();
    }
}

void Transport::finish(std::int32_t seeks) {
    const std::scoped_lock lock(mutex_);
    if (seeks == state_.wishes.seeks) {
        catchUp();
        arrived_ = false;
        beginStretch();
    }
}

void Transport::follow(std::int64_t stretch, double second) {
    // A small error is as likely the sound server's, and mending it at once would show as judder.
    constexpr double largestEasedError = 0.02;
    constexpr double easing = 0.1;
    const std::scoped_lock lock(mutex_);
    if (stretch == state_.stretch) {
        catchUp();
        const double error = second - state_.second;
        state_.second += std::abs(error) > largestEasedError ? error : easing * error;
    }
}

double Transport::secondAt(Clock::time_point time) const {
    return state_.second +
           (state_.running ? std::chrono::duration<double>(time - since_).count() : 0);
}

void Transport::catchUp() {
    const Clock::time_point now = Clock::now();
    state_.second = secondAt(now);
    since_ = now;
}

void Transport::beginStretch() {
    state_.running = arrived_ && state_.wishes.playing;
    state_.stretchStart = state_.second;
    ++state_.stretch;
    changed_.notify_all();
}

} // namespace semblance
