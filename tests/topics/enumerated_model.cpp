#include "tests/topics/enumerated_model.h"

namespace semblance::test {
namespace {

std::vector<Matrix> binaryStates(Index units) {
    std::vector<Matrix> states;
    for (int bits = 0; bits < 1 << units; ++bits) {
        Matrix& state = states.emplace_back(1, units);
        for (Index unit = 0; unit < units; ++unit) {
            state(0, unit) = static_cast<float>((bits >> unit) & 1);
        }
    }
    return states;
}

std::vector<Matrix> documentStates(Index words, int length) {
    if (length == 0) {
        return {Matrix::Zero(1, words)};
    }
    std::vector<Matrix> states;
    for (const Matrix& shorter : documentStates(words, length - 1)) {
        for (Index word = 0; word < words; ++word) {
            ++states.emplace_back(shorter)(0, word);
        }
    }
    return states;
}

template <typename Weight>
Matrix weightedMean(const std::vector<Matrix>& states, const Weight& weightOf) {
    Matrix sum = Matrix::Zero(1, states.front().cols());
    double total = 0;
    for (const Matrix& state : states) {
        sum += static_cast<float>(weightOf(state)) * state;
        total += weightOf(state);
    }
    return sum / static_cast<float>(total);
}

} // namespace

EnumeratedModel::EnumeratedModel(BoltzmannLayer layer, int length)
    : layer_(std::move(layer)),
      visible_(layer_.units == VisibleUnits::Softmax ? documentStates(layer_.weights.rows(), length)
                                                     : binaryStates(layer_.weights.rows())),
      hidden_(binaryStates(layer_.weights.cols())) {
    for (const Matrix& visible : visible_) {
        partition_ += marginalWeight(visible);
    }
}

double EnumeratedModel::weight(const Matrix& visible, const Matrix& hidden) const {
    const double scale = layer_.biasPerWord ? visible.sum() : 1;
    double exponent = 0;
    for (Index j = 0; j < hidden.cols(); ++j) {
        exponent += scale * layer_.hiddenBias[j] * hidden(0, j);
    }
    for (Index i = 0; i < visible.cols(); ++i) {
        const double v = visible(0, i);
        exponent += v * layer_.visibleBias[i];
        for (Index j = 0; j < hidden.cols(); ++j) {
            exponent += (v - layer_.visibleCentre[i]) * layer_.weights(i, j) *
                        (hidden(0, j) - layer_.hiddenCentre[j]);
        }
    }
    return std::exp(exponent);
}

double EnumeratedModel::marginalWeight(const Matrix& visible) const {
    double sum = 0;
    for (const Matrix& hidden : hidden_) {
        sum += weight(visible, hidden);
    }
    return sum;
}

double EnumeratedModel::probability(const Matrix& visible) const {
    return marginalWeight(visible) / partition_;
}

Matrix EnumeratedModel::expectedHidden(const Matrix& visible) const {
    return weightedMean(hidden_, [&](const Matrix& hidden) { return weight(visible, hidden); });
}

Matrix EnumeratedModel::expectedVisible(const Matrix& hidden) const {
    return weightedMean(visible_, [&](const Matrix& visible) { return weight(visible, hidden); });
}

} // namespace semblance::test
