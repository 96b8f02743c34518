#include "core/topics/baselines/rap.h"

#include "core/base/products.h"
#include "core/topics/sampling.h"

namespace semblance {
namespace {

/// A replicated softmax's start, with the words' shares turned into rates.
BoltzmannLayer startingRates(const RivalTask& task) {
    BoltzmannLayer layer =
        LayerTrainer(task.documents, {.units = VisibleUnits::Softmax, .hidden = task.topics},
                     task.learning, Random(task.seed, 1))
            .layer();
    layer.visibleBias.array() += std::log(task.documents.rowwise().sum().mean());
    return layer;
}

} // namespace

Matrix poissonRates(const BoltzmannLayer& layer, const Matrix& hidden, int trials) {
    constexpr float largestLog = 30;
    Matrix logs = rowProducts(static_cast<float>(trials) * (hidden.rowwise() - layer.hiddenCentre),
                              layer.weights);
    for (auto row : logs.rowwise()) {
        row = (row + layer.visibleBias).array().min(largestLog).max(-largestLog).exp();
    }
    return logs;
}

// Given their sum, Poisson counts are multinomial in proportion to their rates.
Matrix Rap::reconstruct(int, const Matrix& activations) const {
    Matrix rates = poissonRates(layer(), activations, trials_);
    for (auto row : rates.rowwise()) {
        row /= row.sum();
    }
    return form().rawDistributions(std::move(rates));
}

Matrix Rap::drawTop(const Matrix& activations, Random& random) const {
    return drawBinomial(activations, trials_, random);
}

Bytes Rap::toBlob() const {
    BlobWriter out = startBlob(blobTag);
    out.number(static_cast<std::int32_t>(trials_));
    return out.take();
}

RapTrainer::RapTrainer(RivalTask task, int trials)
    : RivalTrainer(std::move(task)),
      trials_(trials),
      layer_(startingRates(this->task())),
      highestRate_(this->task().documents.rowwise().sum().maxCoeff()),
      ascend_(this->task().learning.optimiser) {}

void RapTrainer::learn() {
    const LearningOptions& learning = task().learning;
    Phase data{.visible = nextBatch()};
    data.hidden = layer_.hiddenGiven(data.visible);
    Phase chain{.hidden = data.hidden};
    for (int step = 0; step < learning.gibbsSteps; ++step) {
        chain.visible = poissonRates(layer_, drawBinomial(chain.hidden, trials_, random()), trials_)
                            .cwiseMin(highestRate_);
        if (learning.visibleStep == VisibleStep::Sampled) {
            chain.visible = drawPoisson(std::move(chain.visible), random());
        }
        chain.hidden = layer_.hiddenGiven(chain.visible);
    }
    // A weight acts on the rates once for each trial.
    const float rate = learning.rate / static_cast<float>(trials_);
    ascend_(layer_, {layer_, data, chain, {}},
            {.rate = fadingRate(rate, stepsDone(), stepCount())});
    if (learning.centred) {
        const Vector shift = 0.02F * (data.hidden.colwise().mean() - layer_.hiddenCentre);
        layer_.visibleBias += static_cast<float>(trials_) * shift * layer_.weights.transpose();
        layer_.hiddenCentre += shift;
    }
}

} // namespace semblance
