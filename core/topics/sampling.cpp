#include "core/topics/sampling.h"

namespace semblance {
namespace {

/// Marsaglia and Tsang's method, which needs a shape of 1 or more; a smaller one is boosted.
float gammaVariate(float shape, Random& random) {
    if (shape < 1) {
        const float boosted = gammaVariate(shape + 1, random);
        return std::max(boosted * std::pow(1 - random.uniform(), 1 / shape), 1e-20F);
    }
    const float d = shape - 1.0F / 3;
    while (true) {
        const float x = random.normal();
        const float root = 1 + x / std::sqrt(9 * d);
        const float v = root * root * root;
        if (v > 0 && std::log(1 - random.uniform()) < x * x / 2 + d * (1 - v + std::log(v))) {
            return d * v;
        }
    }
}

/// By inversion. A large rate is a sum of smaller ones, whose first term does not underflow.
int poissonVariate(double rate, Random& random) {
    constexpr double largestRate = 500;
    if (rate > largestRate) {
        const int part = poissonVariate(largestRate, random);
        return part + poissonVariate(rate - largestRate, random);
    }
    int count = 0;
    double term = std::exp(-rate);
    double rest = random.uniform() - term;
    while (rest > 0 && term > 0) {
        term *= rate / ++count;
        rest -= term;
    }
    return count;
}

} // namespace

Matrix drawBinomial(Matrix probabilities, int trials, Random& random) {
    for (float& p : elements(probabilities)) {
        int successes = 0;
        for (int trial = 0; trial < trials; ++trial) {
            successes += static_cast<int>(random.uniform() < p);
        }
        p = static_cast<float>(successes) / static_cast<float>(trials);
    }
    return probabilities;
}

Matrix drawPoisson(Matrix rates, Random& random) {
    for (float& rate : elements(rates)) {
        rate = static_cast<float>(poissonVariate(rate, random));
    }
    return rates;
}

Matrix drawDirichlet(Matrix parameters, Random& random) {
    for (float& shape : elements(parameters)) {
        shape = gammaVariate(shape, random);
    }
    for (auto row : parameters.rowwise()) {
        row /= row.sum();
    }
    return parameters;
}

} // namespace semblance
