#pragma once

#include "core/lab/tuning/workbench.h"

namespace semblance {

/// What auto-tune varies: the two sizes of the paper's figure 9, and γ.
enum class SweepAxis : std::uint8_t { Sparsity, Layers, Words };

inline constexpr std::array<std::string_view, 3> sweepAxisNames{"sparsity", "layers", "words"};

struct Trial {
    /// Absent for the starting settings, and for the best of each axis together.
    std::optional<SweepAxis> axis;
    /// What the starting value was multiplied by.
    double factor = 1;
    Run run;
};

struct Sweep {
    /// The first has the starting settings.
    std::vector<Trial> trials;

    /// Null if no trial has a score.
    [[nodiscard]] const Trial* best(RunMetric metric) const;
};

struct SweepOptions {
    Settings start;
    RunMetric metric = RunMetric::Kin;
    std::chrono::duration<double> budget{120};
    Workbench::Observer onView;
    /// Called after each trial.
    std::function<void(const Sweep&)> onTrial;
};

/// Varies one axis at a time, the smallest changes first, and ends with the best of each together.
/// Every trial is stored as a run; one that the budget cuts short is dropped. Throws Error if the
/// metric needs categories that are not there.
Sweep autoTune(Workbench& workbench, const SweepOptions& options, Job& job);

} // namespace semblance
