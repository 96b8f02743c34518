#pragma once

#include "core/explain/survey.h"

namespace semblance {

/// Sets TopicSummary::like for each live topic that repeats one with more `coherence`, and moves
/// that one ahead of it in the survey's order.
/// `members` has, for each topic, the rows of the photos that have it, in rising order.
void foldRepeats(LayerSurvey& survey, std::span<const std::vector<Index>> members, Index photos,
                 const Column& coherence);

} // namespace semblance
