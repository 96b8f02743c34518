#pragma once

#include "core/topics/options.h"

#include <span>
#include <vector>

namespace semblance {

/// Moves one array of parameters along its gradients: plainly, or by Kingma and Ba's Adam.
class Optimiser {
public:
    explicit Optimiser(OptimiserKind kind) : kind_(kind) {}

    void ascend(std::span<float> parameters, std::span<const float> gradient, float rate);

private:
    OptimiserKind kind_;
    int steps_ = 0;
    std::vector<float> mean_;
    std::vector<float> meanSquare_;
};

} // namespace semblance
