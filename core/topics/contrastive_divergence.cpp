#include "core/topics/contrastive_divergence.h"

#include "core/base/products.h"
#include "core/base/rows.h"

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

BatchGradient::BatchGradient(const BoltzmannLayer& layer, Index rows, Constraints constraints)
    : layer_(&layer),
      constraints_(constraints),
      rows_(rows),
      visible_(2 * rows, layer.weights.rows()),
      hidden_(2 * rows, layer.weights.cols()),
      byHiddenBias_(rows, layer.weights.cols()) {}

BatchGradient::BatchGradient(const BoltzmannLayer& layer, const Phase& data, const Phase& model,
                             Constraints constraints)
    : BatchGradient(layer, data.visible.rows(), constraints) {
    add(0, data, model);
}

void BatchGradient::add(Index first, const Phase& data, const Phase& model) {
    const float share = 1 / static_cast<float>(rows_);
    const Column scale = layer_->biasScale(data.visible);
    // Equation 38, differentiated by each hidden unit's input, is what this takes away.
    const Matrix sparser =
        data.hidden.array() * (1 - constraints_.sparsity * (1 - data.hidden.array()));
    for (Index i = 0, row = first; i < data.visible.rows(); ++i, ++row) {
        visible_.row(row) = data.visible.row(i) - layer_->visibleCentre;
        visible_.row(rows_ + row) = model.visible.row(i) - layer_->visibleCentre;
        hidden_.row(row) = share * (sparser.row(i) - layer_->hiddenCentre);
        hidden_.row(rows_ + row) = -share * (model.hidden.row(i) - layer_->hiddenCentre);
        byHiddenBias_.row(row) = scale[i] * (sparser.row(i) - model.hidden.row(i));
    }
}

Matrix BatchGradient::weights(Index first, Index size) const {
    // Equation 37, differentiated.
    Matrix barrier =
        -constraints_.nonnegativity * layer_->weights.middleRows(first, size).cwiseMin(0);
    return plusColumnProducts(std::move(barrier), visible_.middleCols(first, size), hidden_);
}

Vector BatchGradient::visibleBias(Index first, Index size) const {
    return meanRow(visible_.block(0, first, rows_, size)) -
           meanRow(visible_.block(rows_, first, rows_, size));
}

Vector BatchGradient::hiddenBias() const {
    return meanRow(byHiddenBias_);
}

} // namespace semblance
