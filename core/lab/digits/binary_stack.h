#pragma once

#include "core/base/job.h"
#include "core/base/random.h"
#include "core/topics/boltzmann_layer.h"
#include "core/topics/options.h"

namespace semblance {

/// HDLA for binary input (section 6.2.3): a CRBM takes the place of the CRSM.
struct BinaryStack {
    std::vector<BoltzmannLayer> layers;

    /// Algorithm 3, with the same constraints on every layer. Advances the job by one for each
    /// step.
    [[nodiscard]] static BinaryStack train(Matrix data, std::span<const int> sizes,
                                           Constraints constraints, const LearningOptions& learning,
                                           std::uint64_t seed, Job& job);

    /// Samples the top layer, and from that the visible one. The layers between pass probabilities.
    [[nodiscard]] Matrix reconstruct(Matrix visible, Random& random) const;
};

/// Equation 51, as the mean over the rows.
[[nodiscard]] double reconstructionError(const Matrix& original, const Matrix& reconstructed);

} // namespace semblance
