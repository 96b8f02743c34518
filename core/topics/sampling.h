#pragma once

#include "core/base/matrix.h"
#include "core/base/random.h"

// Draws from a distribution for each element, or each row, of a matrix.
namespace semblance {

/// The share of `trials` that succeed. With one trial, that is a binary unit's state.
[[nodiscard]] Matrix drawBinomial(Matrix probabilities, int trials, Random& random);

[[nodiscard]] Matrix drawPoisson(Matrix rates, Random& random);

/// Each row of `parameters` is one Dirichlet distribution's.
[[nodiscard]] Matrix drawDirichlet(Matrix parameters, Random& random);

} // namespace semblance
