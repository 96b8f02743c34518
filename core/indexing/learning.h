#pragma once

#include "core/indexing/describing.h"

#include <unordered_map>

// The steps from visual words to a topic model, shared by indexing and by experiments.
namespace semblance {

/// Topics are trained on the first photos in order of key, at most this many.
inline constexpr Index trainingSampleSize = 4096;

[[nodiscard]] WordLayout wordLayout(const Vocabulary& vocabulary, const Settings& settings);
[[nodiscard]] TrainingExtent extentOf(const Catalog& catalog);

/// Steps the trainer to its end, with a stage for each layer. `afterStep` is told whether the job
/// is being stepped by hand.
void runTrainer(TopicTrainer& trainer, Job& job, const std::function<void(bool)>& afterStep = {});

/// Why the model is of no use and what to change; absent if it is sound.
[[nodiscard]] std::optional<std::string> findFault(const TopicModel& model, const Counts& counts);

} // namespace semblance
