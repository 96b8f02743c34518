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

/// The direction that raises the objective, for each parameter of a BoltzmannLayer.
struct LayerGradient {
    Matrix weights;
    Vector hiddenBias;
    Vector visibleBias;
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
[[nodiscard]] LayerGradient constrainedGradient(const BoltzmannLayer& layer, const Phase& data,
                                                const Phase& model, Constraints constraints);

} // namespace semblance
