#pragma once

#include "core/base/error.h"
#include "core/lab/tuning/workbench.h"

namespace semblance {

/// Ends a run whose numbers no longer mean anything.
class Diverged : public Error {
public:
    using Error::Error;
};

/// Looks at a model in training often enough to be watched, and seldom enough not to slow it.
class RunWatcher {
public:
    RunWatcher(const TuningSample& sample, Run& run, Workbench::Observer observer);

    /// Now and then, and always if `due`, adds to the run's curve and tells the observer. Throws
    /// Diverged.
    void afterStep(const TopicTrainer& trainer, bool due);

private:
    using Clock = std::chrono::steady_clock;

    const TuningSample* sample_;
    Run* run_;
    Workbench::Observer observer_;
    Counts watched_;
    Counts heldOut_;
    Clock::time_point nextLook_;
};

} // namespace semblance
