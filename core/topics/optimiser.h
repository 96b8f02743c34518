#pragma once

#include "core/topics/options.h"

#include <span>
#include <vector>

namespace semblance {

/// Adam's steps do not shrink with the gradient, so its rate falls to zero over the second half.
[[nodiscard]] float fadingRate(float rate, int stepsDone, int stepCount);

/// Moves one array of parameters along its gradients: plainly, or by Kingma and Ba's Adam.
class Optimiser {
public:
    explicit Optimiser(OptimiserKind kind) : kind_(kind) {}

    void ascend(std::span<float> parameters, std::span<const float> gradient, float rate);

    /// The same in parts: after beginStep(), each parameter is moved once, from any thread. `first`
    /// is the part's place in the whole array.
    void beginStep(std::size_t parameterCount, float rate);
    void ascendPart(std::size_t first, std::span<float> parameters,
                    std::span<const float> gradient);

private:
    OptimiserKind kind_;
    int steps_ = 0;
    float stride_ = 0;
    std::vector<float> mean_;
    std::vector<float> meanSquare_;
};

} // namespace semblance
