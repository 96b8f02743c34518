#pragma once

#include "core/base/matrix.h"
#include "core/base/photo_id.h"

#include <functional>
#include <optional>
#include <vector>

namespace semblance {

struct Catalogue;
struct Match;
struct Results;

/// How well some keyframes fit a query. Each key has its video's id, and the two run in parallel.
struct KeyframeScores {
    std::vector<PhotoKey> keys;
    Column scores;
};

/// Gives each video that was found by what it shows its best keyframe, and its moments: those that
/// score at least `leastBeside` its best.
void markMoments(Results& results, const KeyframeScores& keyframes,
                 const std::function<float(float best)>& leastBeside);

/// The second of a video that matched, to a thousandth; absent for any other match.
[[nodiscard]] std::optional<double> secondOf(const Match& match, const Catalogue& catalogue);

} // namespace semblance
