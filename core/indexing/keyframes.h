#pragma once

#include "core/indexing/analysis.h"

namespace semblance {

class Collection;

/// Makes every keyframe of the videos searchable under the current model, which has been trained on
/// their covers alone. Without the model's weights it leaves them. Returns false if it gave way.
[[nodiscard]] bool takeInKeyframes(Collection& collection, AnalysisOptions options, Job& job);

} // namespace semblance
