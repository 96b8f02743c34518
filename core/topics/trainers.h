#pragma once

#include "core/topics/boltzmann_layer.h"
#include "core/topics/model_options.h"
#include "core/topics/options.h"
#include "core/topics/topic_model.h"

namespace semblance {

/// The trainer of the chosen model. `counts` needs at least one row. `trained` is for HDLA alone:
/// see HdlaTrainer.
[[nodiscard]] std::unique_ptr<TopicTrainer> makeTrainer(const Counts& counts, WordLayout words,
                                                        const ModelOptions& model,
                                                        const HdlaOptions& options,
                                                        std::uint64_t seed,
                                                        std::vector<BoltzmannLayer> trained = {});

} // namespace semblance
