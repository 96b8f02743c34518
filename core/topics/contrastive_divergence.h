#pragma once

#include "core/base/random.h"
#include "core/topics/boltzmann_layer.h"
#include "core/topics/options.h"

namespace semblance {

/// A batch of visible rows with p(h = 1 | v) for each.
struct Phase {
    Matrix visible;
    Matrix hidden;
};

/// Algorithm 1: where `steps` rounds of Gibbs sampling lead from the data.
[[nodiscard]] Phase runGibbsChain(const BoltzmannLayer& layer, const Phase& data, int steps,
                                  VisibleStep visibleStep, Random& random);

/// Equations 40 to 42, and 45 and 46, as means over the batch. With `model` drawn from the layer's
/// own distribution, this is the gradient of
///
///     mean ln p(v)  −  ½β Σ min(w, 0)²  −  γ mean Σⱼ p(hⱼ = 1 | v)
///
/// Doubled weights are treated as two tied copies, of which this is the gradient for one.
///
/// It is gathered in pieces of the batch and read in pieces of the visible units, so that each core
/// can keep to its own part of the work.
class BatchGradient {
public:
    /// For `rows` rows, each of which has to be add()ed. `layer` must outlive it.
    BatchGradient(const BoltzmannLayer& layer, Index rows, Constraints constraints);
    /// With the whole batch added.
    BatchGradient(const BoltzmannLayer& layer, const Phase& data, const Phase& model,
                  Constraints constraints);

    /// The rows from `first` on. Other rows may be added at the same time.
    void add(Index first, const Phase& data, const Phase& model);

    /// For `size` visible units from `first` on.
    [[nodiscard]] Matrix weights(Index first, Index size) const;
    [[nodiscard]] Vector visibleBias(Index first, Index size) const;
    [[nodiscard]] Vector hiddenBias() const;

private:
    const BoltzmannLayer* layer_;
    Constraints constraints_;
    Index rows_;
    /// The data's rows above the model's, centred, so that ⟨vh⟩ of the data less ⟨vh⟩ of the model
    /// is one product.
    Matrix visible_;
    Matrix hidden_;
    /// Each row's part of hiddenBias().
    Matrix byHiddenBias_;
};

} // namespace semblance
