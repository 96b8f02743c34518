#pragma once

#include "core/lab/tuning/run.h"
#include "core/store/library.h"

namespace semblance {

/// A library's runs, each with the model that it made.
class RunStore {
public:
    explicit RunStore(Library& library) : library_(&library) {}

    /// Oldest first. One whose record is damaged comes with that as its fault.
    [[nodiscard]] std::vector<Run> all() const;
    /// Fills in the run's id. A run without a fault keeps `model`, which is stored if it is new.
    void add(Run& run, StoredModel& model);
    void update(const Run& run);
    void remove(RunId run);

    /// Parts, until the person says that their sub-folders are categories.
    [[nodiscard]] RunMetric metric() const;
    void setMetric(RunMetric metric);

private:
    Library* library_;
};

} // namespace semblance
