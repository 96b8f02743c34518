#pragma once

#include "core/topics/baselines/allocation.h"
#include "core/topics/baselines/rival.h"
#include "core/topics/model_options.h"

namespace semblance {

/// Trains LDA or Pachinko allocation stochastically: each batch's expected counts, scaled up to the
/// whole collection, are blended into running ones.
class AllocationTrainer final : public RivalTrainer {
public:
    AllocationTrainer(RivalTask task, const AllocationOptions& options);

    [[nodiscard]] int stepCount() const override { return options_.steps; }
    [[nodiscard]] std::shared_ptr<const TopicModel> model() const override {
        return std::make_shared<Allocation>(task().form, parameters_, documentLength_);
    }

private:
    void learn() override;
    void estimateParameters();

    AllocationOptions options_;
    float documentLength_;
    /// Topics × words.
    Matrix wordCounts_;
    /// Super-topics × topics.
    Matrix pathCounts_;
    AllocationParameters parameters_;
};

} // namespace semblance
