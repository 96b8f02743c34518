#include "core/base/job.h"

#include "core/base/error.h"

namespace semblance {

using namespace std::chrono_literals;

Job::Job(Observer observer, NoticeListener onNotice)
    : observer_(std::move(observer)), onNotice_(std::move(onNotice)) {}

Job::Job(const Job& other, Observer observer)
    : observer_(std::move(observer)), onNotice_(other.onNotice_), stop_(other.stop_) {}

void Job::notify(const std::string& notice) const {
    if (onNotice_) {
        onNotice_(notice);
    }
}

void Job::begin(std::string stage, std::int64_t total, Progress::Unit unit, std::int64_t done) {
    checkpoint();
    const std::scoped_lock lock(mutex_);
    progress_ = {.stage = std::move(stage), .done = done, .total = total, .unit = unit};
    doneAtStart_ = done;
    stageStart_ = lastReport_ = Clock::now();
    if (observer_) {
        observer_(progress_);
    }
}

void Job::advance(std::int64_t amount) {
    checkpoint();
    const std::scoped_lock lock(mutex_);
    progress_.done += amount;
    const auto now = Clock::now();
    if (!observer_ || (now - lastReport_ < 50ms && progress_.done != progress_.total)) {
        return;
    }
    lastReport_ = now;
    const std::chrono::duration<double> elapsed = now - stageStart_;
    if (progress_.total > 0 && progress_.done > doneAtStart_ && elapsed > 300ms) {
        const auto remaining = static_cast<double>(progress_.total - progress_.done);
        progress_.secondsLeft =
            elapsed.count() * remaining / static_cast<double>(progress_.done - doneAtStart_);
    }
    observer_(progress_);
}

void Job::checkpoint() const {
    if (stopped()) {
        throw Cancelled();
    }
}

bool Job::awaitTurn() {
    std::unique_lock lock(mutex_);
    const auto waitStart = Clock::now();
    turn_.wait(lock, stop_.get_token(), [this] { return !paused_ || allowedSteps_ > 0; });
    // A pause says nothing about the pace of the work.
    stageStart_ += Clock::now() - waitStart;
    checkpoint();
    if (paused_) {
        --allowedSteps_;
    }
    return paused_;
}

void Job::stop() {
    stop_.request_stop();
}

bool Job::stopped() const {
    return stop_.stop_requested();
}

void Job::setPaused(bool paused) {
    const std::scoped_lock lock(mutex_);
    paused_ = paused;
    allowedSteps_ = 0;
    turn_.notify_all();
}

void Job::allowStep() {
    const std::scoped_lock lock(mutex_);
    ++allowedSteps_;
    turn_.notify_all();
}

} // namespace semblance
