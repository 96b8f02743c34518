#pragma once

#include "core/indexing/describing.h"
#include "core/topics/diagnostics.h"

#include <unordered_map>

// The steps from visual words to a topic model, shared by indexing and by experiments.
namespace semblance {

[[nodiscard]] WordLayout wordLayout(const Vocabulary& vocabulary, const Settings& settings);
[[nodiscard]] TrainingExtent extentOf(const Catalogue& catalogue);

/// Steps the trainer to its end, with a stage for each layer. `afterStep` is told whether the job
/// is being stepped by hand.
void runTrainer(TopicTrainer& trainer, Job& job, const std::function<void(bool)>& afterStep = {});

/// The same, looking now and then at how the model does on a few of `counts`.
[[nodiscard]] std::vector<CurvePoint> runAndMeasure(TopicTrainer& trainer, const Counts& counts,
                                                    Job& job);

/// Why the model is of no use and what to change; absent if it is sound.
[[nodiscard]] std::optional<std::string> findFault(const TopicModel& model, const Counts& counts);

} // namespace semblance
