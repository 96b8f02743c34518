#include "core/topics/contrastive_divergence.h"

#include "core/base/parallel.h"
#include "core/base/products.h"

#include <algorithm>
#include <numeric>

namespace semblance {
namespace {

Matrix sampleBernoulli(Matrix probabilities, Random& random) {
    for (float& p : elements(probabilities)) {
        p = static_cast<float>(random.uniform() < p);
    }
    return probabilities;
}

/// Draws each row's length in words from its distribution.
Matrix sampleWords(Matrix expected, Random& random) {
    std::vector<float> cumulative(expected.cols());
    for (Index row = 0; row < expected.rows(); ++row) {
        const std::span<float> counts = rowElements(expected, row);
        std::partial_sum(counts.begin(), counts.end(), cumulative.begin());
        std::ranges::fill(counts, 0);
        for (long draw = std::lround(cumulative.back()); draw > 0; --draw) {
            const float position = random.uniform() * cumulative.back();
            const auto word = std::upper_bound(cumulative.begin(), cumulative.end() - 1, position);
            ++counts[word - cumulative.begin()];
        }
    }
    return expected;
}

} // namespace

Phase runGibbsChain(const BoltzmannLayer& layer, const Phase& data, int steps,
                    VisibleStep visibleStep, Random& random) {
    const Column lengths = data.visible.rowwise().sum();
    Phase chain{.hidden = data.hidden};
    for (int step = 0; step < steps; ++step) {
        chain.visible =
            layer.visibleGiven(sampleBernoulli(std::move(chain.hidden), random), lengths);
        if (visibleStep == VisibleStep::Sampled) {
            chain.visible = layer.units == VisibleUnits::Softmax
                                ? sampleWords(std::move(chain.visible), random)
                                : sampleBernoulli(std::move(chain.visible), random);
        }
        chain.hidden = layer.hiddenGiven(chain.visible);
    }
    return chain;
}

LayerGradient constrainedGradient(const BoltzmannLayer& layer, const Phase& data,
                                  const Phase& model, Constraints constraints) {
    const Index batch = data.visible.rows();
    const float mean = 1 / static_cast<float>(batch);

    // Equation 38, differentiated by each hidden unit's input.
    const Matrix sparsity = constraints.sparsity * data.hidden.array() * (1 - data.hidden.array());

    // ⟨vh⟩ of the data less ⟨vh⟩ of the model, as one product of the two phases stacked.
    Matrix visible(2 * batch, data.visible.cols());
    visible.topRows(batch) = data.visible.rowwise() - layer.visibleCentre;
    visible.bottomRows(batch) = model.visible.rowwise() - layer.visibleCentre;
    Matrix hidden(2 * batch, data.hidden.cols());
    hidden.topRows(batch) = mean * ((data.hidden - sparsity).rowwise() - layer.hiddenCentre);
    hidden.bottomRows(batch) = -mean * (model.hidden.rowwise() - layer.hiddenCentre);

    LayerGradient gradient{.weights = columnProducts(visible, hidden),
                           .hiddenBias = Vector::Zero(hidden.cols()),
                           .visibleBias = Vector::Zero(visible.cols())};
    const Column scale = mean * layer.biasScale(data.visible);
    for (Index row = 0; row < batch; ++row) {
        gradient.hiddenBias +=
            scale[row] * (data.hidden.row(row) - model.hidden.row(row) - sparsity.row(row));
        gradient.visibleBias += mean * (data.visible.row(row) - model.visible.row(row));
    }

    // Equation 37, differentiated.
    parallelPieces(layer.weights.rows(), 256, [&](Index first, Index size) {
        gradient.weights.middleRows(first, size) -=
            constraints.nonnegativity * layer.weights.middleRows(first, size).cwiseMin(0);
    });
    return gradient;
}

} // namespace semblance
