#include "core/topics/layer_trainer.h"

#include "core/base/parallel.h"
#include "core/topics/contrastive_divergence.h"

namespace semblance {
namespace {

/// The biases under which a layer without weights reproduces the data's mean.
Vector biasesOfMean(const Vector& mean, VisibleUnits units) {
    if (units == VisibleUnits::Softmax) {
        return (mean.array() / mean.sum() + 1e-6F).log();
    }
    return ((mean.array() + 1e-4F) / (1 - mean.array() + 1e-4F)).log();
}

BoltzmannLayer startingLayer(const Matrix& data, const LayerPlan& plan,
                             const LearningOptions& options, Random& random) {
    BoltzmannLayer layer{.units = plan.units,
                         .biasPerWord = plan.biasPerWord,
                         .up = plan.up,
                         .down = plan.down,
                         .weights = Matrix(data.cols(), plan.hidden)};
    const bool small = options.start == StartingWeights::Small;
    for (float& weight : elements(layer.weights)) {
        weight = small ? 0.02F * std::abs(random.normal()) : random.uniform();
    }
    Vector mean = Vector::Zero(data.cols());
    for (Index row = 0; row < data.rows(); ++row) {
        mean += data.row(row) / static_cast<float>(data.rows());
    }
    if (small) {
        layer.hiddenBias = Vector::Constant(plan.hidden, plan.biasPerWord ? -1 / mean.sum() : -1);
        layer.visibleBias = biasesOfMean(mean, plan.units);
    } else {
        const auto smallValue = [&random] { return 0.01F * random.normal(); };
        layer.hiddenBias = Vector::NullaryExpr(plan.hidden, smallValue);
        layer.visibleBias = Vector::NullaryExpr(data.cols(), smallValue);
    }
    const float restingActivation = 1 / (1 + std::numbers::e_v<float>);
    layer.visibleCentre = options.centred ? mean : Vector(Vector::Zero(data.cols()));
    layer.hiddenCentre = Vector::Constant(plan.hidden, options.centred ? restingActivation : 0);
    return layer;
}

} // namespace

int stepsPerLayer(const LearningOptions& options, Index rows) {
    const auto batches = static_cast<int>((rows + options.batchSize - 1) / options.batchSize);
    return options.epochs > 0 ? options.epochs * batches : options.steps;
}

LayerTrainer::LayerTrainer(Matrix data, const LayerPlan& plan, const LearningOptions& options,
                           Random random)
    : data_(std::move(data)),
      constraints_(plan.constraints),
      options_(options),
      random_(random),
      layer_(startingLayer(data_, plan, options, random_)),
      forWeights_(options.optimiser),
      forHiddenBias_(options.optimiser),
      forVisibleBias_(options.optimiser),
      stepCount_(stepsPerLayer(options, data_.rows())) {}

void LayerTrainer::step() {
    Phase data{.visible = Matrix(options_.batchSize, data_.cols())};
    for (Index row = 0; row < data.visible.rows(); ++row) {
        data.visible.row(row) = data_.row(random_.below(data_.rows()));
    }
    data.hidden = layer_.hiddenGiven(data.visible);
    const Phase model =
        runGibbsChain(layer_, data, options_.gibbsSteps, options_.visibleStep, random_);
    const LayerGradient gradient = constrainedGradient(layer_, data, model, constraints_);

    const float rate = currentRate();
    forWeights_.ascend(elements(layer_.weights), elements(gradient.weights), rate);
    // Equation 41 leaves out the gradient's factor of the document's length, with which one step
    // would saturate every unit.
    forHiddenBias_.ascend(elements(layer_.hiddenBias), elements(gradient.hiddenBias),
                          rate / std::max(1.0F, layer_.biasScale(data.visible).mean()));
    forVisibleBias_.ascend(elements(layer_.visibleBias), elements(gradient.visibleBias), rate);
    if (options_.centred) {
        recentre(data.hidden);
    }
    ++stepsDone_;
}

// Adam's steps do not shrink with the gradient, so its rate falls to zero over the second half.
float LayerTrainer::currentRate() const {
    const float remaining = 1 - static_cast<float>(stepsDone_) / static_cast<float>(stepCount_);
    return options_.optimiser == OptimiserKind::Adam ? options_.rate * std::min(1.0F, 2 * remaining)
                                                     : options_.rate;
}

// λ follows the mean activation; b makes up for the move, so that the model stays the same.
void LayerTrainer::recentre(const Matrix& hidden) {
    constexpr float followRate = 0.02F;
    const Vector shift = followRate * (hidden.colwise().mean() - layer_.hiddenCentre);
    parallelPieces(layer_.weights.rows(), 256, [&](Index first, Index size) {
        for (Index unit = first; unit < first + size; ++unit) {
            layer_.visibleBias[unit] += layer_.down * layer_.weights.row(unit).dot(shift);
        }
    });
    layer_.hiddenCentre += shift;
}

} // namespace semblance
