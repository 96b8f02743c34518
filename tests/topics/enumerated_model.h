#pragma once

#include "core/topics/boltzmann_layer.h"

#include <vector>

namespace semblance::test {

/// A tiny layer worked out from its energy alone, by listing every state.
class EnumeratedModel {
public:
    /// For a softmax layer the visible states are all sequences of `length` words.
    EnumeratedModel(BoltzmannLayer layer, int length);

    /// One row each; a count vector stands once for each order of its words.
    [[nodiscard]] const std::vector<Matrix>& visibleStates() const { return visible_; }
    [[nodiscard]] const std::vector<Matrix>& hiddenStates() const { return hidden_; }

    [[nodiscard]] double probability(const Matrix& visible) const;
    [[nodiscard]] Matrix expectedHidden(const Matrix& visible) const;
    [[nodiscard]] Matrix expectedVisible(const Matrix& hidden) const;

private:
    /// exp(−energy)
    [[nodiscard]] double weight(const Matrix& visible, const Matrix& hidden) const;
    [[nodiscard]] double marginalWeight(const Matrix& visible) const;

    BoltzmannLayer layer_;
    std::vector<Matrix> visible_;
    std::vector<Matrix> hidden_;
    double partition_ = 0;
};

} // namespace semblance::test
