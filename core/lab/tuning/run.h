#pragma once

#include "core/lab/tuning/kin_score.h"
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

struct Yardstick {
    Referee referee = Referee::Texture;
    /// The fingerprint of the person's picks among the sampled photos.
    std::uint64_t picks = 0;

    friend bool operator==(Yardstick, Yardstick) = default;
};

/// One finished attempt at a model.
struct Run {
    /// Zero until it is stored.
    RunId id = 0;
    /// Absent if the run has a fault.
    std::optional<ModelId> model;
    Settings settings;
    /// For a model that indexing trained, it is one point a layer at step 0 if the cache has lost
    /// it.
    std::vector<CurvePoint> curve;
    /// Why it is of no use, and what to change.
    std::optional<std::string> fault;
    std::optional<double> kinScore;
    /// Absent if no sub-folder holds two of the sampled photos.
    std::optional<double> categoryScore;
    /// mAP by the person's albums, keywords and likes; absent if none joins two sampled photos.
    std::optional<double> picksScore;
    /// What the scores were measured against. Only those of one yardstick can be compared.
    std::optional<Yardstick> yardstick;

    [[nodiscard]] std::optional<double> score(RunMetric metric) const {
        return metric == RunMetric::Kin ? kinScore : categoryScore;
    }
};

enum class Outcome : std::uint8_t { Worse, Same, Better };

/// A difference that another seed could make counts as none.
[[nodiscard]] inline Outcome outcomeOf(double score, double before) {
    constexpr double luck = 0.01;
    if (std::abs(score - before) <= luck) {
        return Outcome::Same;
    }
    return score > before ? Outcome::Better : Outcome::Worse;
}

} // namespace semblance
