#include "core/topics/layer_trainer.h"

#include "core/base/parallel.h"
#include "core/base/rows.h"
#include "core/base/spherical_kmeans.h"

namespace semblance {
namespace {

/// The biases under which a layer without weights reproduces the data's mean.
Vector biasesOfMean(const Vector& mean, VisibleUnits units) {
    if (units == VisibleUnits::Softmax) {
        return (mean.array() / mean.sum() + 1e-6F).log();
    }
    return ((mean.array() + 1e-4F) / (1 - mean.array() + 1e-4F)).log();
}

float rarityOf(const LearningOptions& options, const LayerPlan& plan) {
    if (plan.topicsPerPhoto > 0) {
        return std::min(0.5F, plan.topicsPerPhoto / static_cast<float>(plan.hidden));
    }
    // Upper topics are broader, and rank whole categories better so.
    constexpr float upperFactor = 3;
    // A small layer could otherwise tell nothing apart.
    constexpr float commonest = 0.2F;
    const float topics =
        options.topicsPerPhoto * (plan.units == VisibleUnits::Softmax ? 1 : upperFactor);
    return std::min(commonest, topics / static_cast<float>(plan.hidden));
}

/// Each topic starts on in one cluster of the rows, and off in the others.
void startFromClusters(BoltzmannLayer& layer, const Matrix& data, Random& random) {
    constexpr int rounds = 8;
    // A row at a centre gets about the sum of these as its input, and an unrelated one the bias.
    constexpr float startingInput = 8;
    constexpr float startingBias = -4;
    const Matrix centred = centredOn(data, meanRow(data));
    const float usualNorm = std::max(centred.rowwise().norm().mean(), 1e-3F);
    const Matrix centres =
        sphericalKMeans(withUnitRows(centred), layer.weights.cols(), rounds, random);
    layer.weights = startingInput / (layer.up * usualNorm) * centres.transpose().cwiseMax(0);
    // Without centring, the mean's part of the input goes into the bias.
    layer.hiddenBias =
        (startingBias -
         (layer.up * (meanRow(data) - layer.visibleCentre) * layer.weights).array()) /
        layer.biasScale(data).mean();
}

BoltzmannLayer startingLayer(const Matrix& data, const LayerPlan& plan,
                             const LearningOptions& options, Random& random) {
    BoltzmannLayer layer{.units = plan.units,
                         .biasPerWord = plan.biasPerWord,
                         .up = plan.up,
                         .down = plan.down,
                         .weights = Matrix(data.cols(), plan.hidden)};
    const bool small = options.start != StartingWeights::Uniform;
    for (float& weight : elements(layer.weights)) {
        weight = small ? 0.02F * std::abs(random.normal()) : random.uniform();
    }
    const Vector mean = meanRow(data);
    if (small) {
        layer.hiddenBias = Vector::Constant(plan.hidden, plan.biasPerWord ? -1 / mean.sum() : -1);
        layer.visibleBias = biasesOfMean(mean, plan.units);
    } else {
        const auto smallValue = [&random] { return 0.01F * random.normal(); };
        layer.hiddenBias = Vector::NullaryExpr(plan.hidden, smallValue);
        layer.visibleBias = Vector::NullaryExpr(data.cols(), smallValue);
    }
    const bool clustered = plan.startsFromClusters || (options.start == StartingWeights::Clusters &&
                                                       plan.units == VisibleUnits::Softmax);
    const float restingActivation = clustered ? 0.02F : 1 / (1 + std::numbers::e_v<float>);
    layer.visibleCentre = options.centred ? mean : Vector(Vector::Zero(data.cols()));
    layer.hiddenCentre = Vector::Constant(plan.hidden, options.centred ? restingActivation : 0);
    if (clustered) {
        startFromClusters(layer, data, random);
    }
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
      ascend_(options.optimiser),
      rarity_(rarityOf(options, plan)),
      meanActivation_(Vector::Constant(plan.hidden, rarity_)),
      stepCount_(stepsPerLayer(options, data_.rows())) {}

void LayerTrainer::step() {
    const Index batch = options_.batchSize;
    const std::uint64_t seed = random_.next();
    BatchGradient gradient(layer_, batch, constraints_);
    Matrix hidden(batch, layer_.weights.cols());
    Column biasScales(batch);
    // Each half runs its chains to their end, so that two cores need not meet at every product.
    parallelPieces(batch, (batch + 1) / 2, [&](Index first, Index size) {
        Random random(seed, first);
        Phase data{.visible = Matrix(size, data_.cols())};
        for (Index row = 0; row < size; ++row) {
            data.visible.row(row) = data_.row(random.below(data_.rows()));
        }
        data.hidden = layer_.hiddenGiven(data.visible);
        gradient.add(
            first, data,
            runGibbsChain(layer_, data, options_.gibbsSteps, options_.visibleStep, random));
        hidden.middleRows(first, size) = data.hidden;
        biasScales.segment(first, size) = layer_.biasScale(data.visible);
    });

    const bool fades = options_.optimiser == OptimiserKind::Adam;
    LayerAscent::Step move{.rate = fades ? fadingRate(options_.rate, stepsDone_, stepCount_)
                                         : options_.rate};
    // Equation 41 leaves out the gradient's factor of the document's length, with which one step
    // would saturate every unit.
    move.hiddenBiasDamping = std::max(1.0F, biasScales.mean());
    constexpr float followRate = 0.02F;
    const Vector activation = meanRow(hidden);
    if (options_.centred) {
        // λ follows the mean activation.
        move.centreShift = followRate * (activation - layer_.hiddenCentre);
    }
    if (rarity_ > 0) {
        // Lee, Ekanadham and Ng's sparsity target. Unlike equation 38, it also revives a dying
        // topic.
        constexpr float pull = 3;
        meanActivation_ += followRate * (activation - meanActivation_);
        move.biasPull = pull * (rarity_ - meanActivation_.array());
    }
    ascend_(layer_, gradient, move);
    ++stepsDone_;
}

} // namespace semblance
