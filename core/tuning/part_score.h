#pragma once

#include "core/base/job.h"
#include "core/features/word_map.h"
#include "core/topics/topic_model.h"

namespace semblance {

/// A score from 0 to 1 that needs no labels: how well, by the top layer, one part of a photo finds
/// another part of the same photo among those of all the others.
[[nodiscard]] double partScore(const TopicModel& model, std::span<const WordMap> photos,
                               const Job& job);

} // namespace semblance
