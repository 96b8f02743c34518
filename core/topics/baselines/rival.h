#pragma once

#include "core/base/random.h"
#include "core/topics/documents.h"

namespace semblance {

/// What one of HDLA's rivals is asked to learn.
struct RivalTask {
    DocumentForm form;
    /// Photos × words, in that form.
    Matrix documents;
    Index topics = 0;
    LearningOptions learning;
    std::uint64_t seed = 0;
};

/// What the rivals' trainers share: one layer of topics, learned from random batches.
class RivalTrainer : public TopicTrainer {
public:
    void step() final {
        learn();
        ++stepsDone_;
    }
    [[nodiscard]] int stepsDone() const final { return stepsDone_; }
    [[nodiscard]] int layerCount() const final { return 1; }
    [[nodiscard]] int layer() const final { return 0; }

protected:
    explicit RivalTrainer(RivalTask task) : task_(std::move(task)), random_(task_.seed) {}

    virtual void learn() = 0;

    [[nodiscard]] const RivalTask& task() const { return task_; }
    [[nodiscard]] Random& random() { return random_; }
    /// The share of the steps that is still to come.
    [[nodiscard]] float remaining() const {
        return 1 - static_cast<float>(stepsDone_) / static_cast<float>(stepCount());
    }
    [[nodiscard]] Matrix nextBatch() {
        Matrix batch(task_.learning.batchSize, task_.documents.cols());
        for (auto row : batch.rowwise()) {
            row = task_.documents.row(random_.below(task_.documents.rows()));
        }
        return batch;
    }

private:
    RivalTask task_;
    Random random_;
    int stepsDone_ = 0;
};

} // namespace semblance
