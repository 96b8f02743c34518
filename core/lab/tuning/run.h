#pragma once

#include "core/settings/settings.h"
#include "core/store/stored_model.h"
#include "core/topics/diagnostics.h"

namespace semblance {

using RunId = std::int64_t;

/// What a run is judged by.
enum class RunMetric : std::uint8_t {
    /// Needs no labels: see KinScorer.
    Kin,
    /// mAP, with sub-folders as categories.
    Categories
};

/// One finished attempt at a model.
struct Run {
    /// Zero until it is stored.
    RunId id = 0;
    /// Absent if the run has a fault.
    std::optional<ModelId> model;
    Settings settings;
    /// Empty for a model that indexing trained, if the cache has lost it.
    std::vector<CurvePoint> curve;
    /// Why it is of no use, and what to change.
    std::optional<std::string> fault;
    std::optional<double> kinScore;
    /// Absent if no sub-folder holds two of the sampled photos.
    std::optional<double> categoryScore;

    [[nodiscard]] std::optional<double> score(RunMetric metric) const {
        return metric == RunMetric::Kin ? kinScore : categoryScore;
    }
};

} // namespace semblance
