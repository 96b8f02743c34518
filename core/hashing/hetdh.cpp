#include "core/hashing/hetdh.h"

#include "core/base/rows.h"
#include "core/hashing/projection.h"
#include "core/topics/optimiser.h"

namespace semblance {
namespace {

using GradientOfBatch = std::function<HashLayer(const HashLayer&, const Matrix& batch)>;

HashLayer trainedLayer(const Matrix& data, Index outputs, const GradientOfBatch& gradientOf,
                       const HetdhOptions& options, Random& random, const Job& job) {
    const float scale = 1 / std::sqrt(static_cast<float>(data.cols() + outputs));
    HashLayer layer{scale * normalMatrix(data.cols(), outputs, random), Vector::Zero(outputs),
                    Vector::Zero(data.cols())};
    Optimiser forWeights(OptimiserKind::Adam);
    Optimiser forHiddenBias(OptimiserKind::Adam);
    Optimiser forVisibleBias(OptimiserKind::Adam);
    Matrix batch(options.batchSize, data.cols());
    for (int step = 0; step < options.steps; ++step) {
        job.checkpoint();
        for (auto row : batch.rowwise()) {
            row = data.row(random.below(data.rows()));
        }
        const HashLayer gradient = gradientOf(layer, batch);
        const float rate = -fadingRate(options.rate, step, options.steps);
        forWeights.ascend(elements(layer.weights), elements(gradient.weights), rate);
        forHiddenBias.ascend(elements(layer.hiddenBias), elements(gradient.hiddenBias), rate);
        forVisibleBias.ascend(elements(layer.visibleBias), elements(gradient.visibleBias), rate);
    }
    return layer;
}

Matrix withUniformNoise(Matrix values, float deviation, Random& random) {
    const float reach = std::numbers::sqrt3_v<float> * deviation;
    for (float& value : elements(values)) {
        value += random.uniform(-reach, reach);
    }
    return values;
}

/// Draws units of ±1 with these means.
Matrix drawSigns(Matrix means, Random& random) {
    for (float& mean : elements(means)) {
        mean = random.uniform(-1, 1) < mean ? 1 : -1;
    }
    return means;
}

} // namespace

Hasher fitHetdh(const Matrix& data, Index bits, const HetdhOptions& options, Random& random,
                Job& job) {
    const Projection principal = Projection::principal(data, options.inputAxes, random, job);
    Matrix input = withUnitRows(principal(data));
    std::vector<HashLayer> autoencoders;
    for (const Index outputs : options.autoencoders) {
        const float noise = options.noise * std::sqrt(input.cwiseAbs2().mean());
        const auto denoising = [&](const HashLayer& layer, const Matrix& batch) {
            return autoencoderGradient(layer, batch, withUniformNoise(batch, noise, random),
                                       options.onAutoencoders);
        };
        autoencoders.push_back(trainedLayer(input, outputs, denoising, options, random, job));
        input = tanhOf(autoencoders.back().up(input));
    }
    const auto contrastiveDivergence = [&](const HashLayer& layer, const Matrix& batch) {
        const Matrix dreamed =
            drawSigns(tanhOf(layer.down(drawSigns(tanhOf(layer.up(batch)), random))), random);
        return rbmGradient(layer, batch, dreamed, options.onCode, options.beta);
    };
    const HashLayer rbm =
        trainedLayer(signsOf(input), bits, contrastiveDivergence, options, random, job);
    return [=](const MatrixView& rows) {
        Matrix values = withUnitRows(principal(rows));
        for (const HashLayer& layer : autoencoders) {
            values = tanhOf(layer.up(values));
        }
        return rbm.up(signsOf(values));
    };
}

} // namespace semblance
