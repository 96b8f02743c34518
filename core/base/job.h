#pragma once

#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <functional>
#include <mutex>
#include <optional>
#include <stop_token>
#include <string>

namespace semblance {

struct Progress {
    enum class Unit : std::uint8_t { Steps, Photos, Bytes };

    std::string stage;
    std::int64_t done = 0;
    /// Zero while the amount of work is unknown.
    std::int64_t total = 0;
    /// For this stage; absent until the pace is known.
    std::optional<double> secondsLeft;
    /// A person is told the counts, unless they are of steps.
    Unit unit = Unit::Steps;
};

/// What long work reports to, and is stopped or paused through. Every member is thread-safe.
class Job {
public:
    /// Called on the working threads, one call at a time, at most 20 times a second in a stage.
    using Observer = std::function<void(const Progress&)>;

    /// Called on the working thread with what the person should know, though it is no failure.
    using NoticeListener = std::function<void(const std::string&)>;

    explicit Job(Observer observer = {}, NoticeListener onNotice = {});
    /// Work beside `other`, with its stop and its listener for notices, but progress of its own.
    Job(const Job& other, Observer observer);

    void notify(const std::string& notice) const;

    /// `done` is what earlier work has finished of the total.
    void begin(std::string stage, std::int64_t total = 0,
               Progress::Unit unit = Progress::Unit::Steps, std::int64_t done = 0);
    /// Counts finished work, then acts as checkpoint().
    void advance(std::int64_t amount = 1);
    /// Throws Cancelled once the job is stopped.
    void checkpoint() const;
    /// A checkpoint that also blocks while the job is paused. Returns whether it lets the caller
    /// through for a single step only.
    bool awaitTurn();

    void stop();
    [[nodiscard]] bool stopped() const;
    void setPaused(bool paused);
    /// Lets a paused job pass awaitTurn() once.
    void allowStep();

private:
    using Clock = std::chrono::steady_clock;

    Observer observer_;
    NoticeListener onNotice_;
    std::stop_source stop_;
    std::mutex mutex_;
    std::condition_variable_any turn_;
    Progress progress_;
    std::int64_t doneAtStart_ = 0;
    Clock::time_point stageStart_;
    Clock::time_point lastReport_;
    bool paused_ = false;
    int allowedSteps_ = 0;
};

} // namespace semblance
