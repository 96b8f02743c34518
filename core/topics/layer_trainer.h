#pragma once

#include "core/base/random.h"
#include "core/topics/layer_ascent.h"

namespace semblance {

/// A layer before training.
struct LayerPlan {
    VisibleUnits units = VisibleUnits::Bernoulli;
    bool biasPerWord = false;
    Index hidden = 0;
    float up = 1;
    float down = 1;
    Constraints constraints;
    /// For an upper layer, in place of what the LearningOptions lead to. Zero leaves that.
    float topicsPerPhoto = 0;
    bool startsFromClusters = false;
};

/// How many steps a layer takes on this many rows.
[[nodiscard]] int stepsPerLayer(const LearningOptions& options, Index rows);

/// Trains a CRSM (section 4.1.1) or a CRBM (section 4.1.2), one batch at a time.
class LayerTrainer {
public:
    /// `data` is rows × visible units, with at least one row.
    LayerTrainer(Matrix data, const LayerPlan& plan, const LearningOptions& options, Random random);

    void step();
    /// Further steps learn from these rows.
    void setData(Matrix data) { data_ = std::move(data); }
    [[nodiscard]] bool finished() const { return stepsDone_ >= stepCount_; }
    [[nodiscard]] const BoltzmannLayer& layer() const { return layer_; }
    [[nodiscard]] const Matrix& data() const { return data_; }

private:
    Matrix data_;
    Constraints constraints_;
    LearningOptions options_;
    Random random_;
    BoltzmannLayer layer_;
    LayerAscent ascend_;
    /// The share of the photos that each topic is pulled to be on in; zero for no pull.
    float rarity_;
    /// Each hidden unit's, over the last steps.
    Vector meanActivation_;
    int stepCount_;
    int stepsDone_ = 0;
};

} // namespace semblance
