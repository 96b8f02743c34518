#include "core/topics/optimiser.h"

#include <algorithm>
#include <cmath>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/topics/optimiser.cpp"
#include <hwy/foreach_target.h>

#include "core/base/simd-inl.h"

HWY_BEFORE_NAMESPACE();
namespace semblance::HWY_NAMESPACE {

void adamKernel(std::span<float> parameters, const float* gradient, float* mean, float* meanSquare,
                float stride) {
    forEachVector(parameters.size(), [&](auto d, std::size_t i) HWY_ATTR {
        const auto g = hn::LoadU(d, gradient + i);
        // Adam's ε² goes in here, where it also keeps the mean square from becoming denormal.
        const auto square = hn::MulAdd(g, g, hn::Set(d, 1e-16F));
        auto m = hn::LoadU(d, mean + i);
        auto v = hn::LoadU(d, meanSquare + i);
        m = hn::MulAdd(hn::Set(d, 0.1F), g - m, m);
        v = hn::MulAdd(hn::Set(d, 0.001F), square - v, v);
        hn::StoreU(m, d, mean + i);
        hn::StoreU(v, d, meanSquare + i);
        hn::StoreU(hn::MulAdd(hn::Set(d, stride), m / hn::Sqrt(v), hn::LoadU(d, &parameters[i])), d,
                   &parameters[i]);
    });
}

} // namespace semblance::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace semblance {

HWY_EXPORT(adamKernel);

float fadingRate(float rate, int stepsDone, int stepCount) {
    const float remaining = 1 - static_cast<float>(stepsDone) / static_cast<float>(stepCount);
    return rate * std::min(1.0F, 2 * remaining);
}

void Optimiser::ascend(std::span<float> parameters, std::span<const float> gradient, float rate) {
    beginStep(parameters.size(), rate);
    ascendPart(0, parameters, gradient);
}

void Optimiser::beginStep(std::size_t parameterCount, float rate) {
    ++steps_;
    stride_ = rate;
    if (kind_ == OptimiserKind::Adam) {
        mean_.resize(parameterCount);
        meanSquare_.resize(parameterCount);
        stride_ *= static_cast<float>(std::sqrt(1 - std::pow(0.999, steps_)) /
                                      (1 - std::pow(0.9, steps_)));
    }
}

void Optimiser::ascendPart(std::size_t first, std::span<float> parameters,
                           std::span<const float> gradient) {
    if (kind_ == OptimiserKind::Adam) {
        HWY_DYNAMIC_DISPATCH(adamKernel)(parameters, gradient.data(), &mean_[first],
                                         &meanSquare_[first], stride_);
        return;
    }
    for (std::size_t i = 0; i < parameters.size(); ++i) {
        parameters[i] += stride_ * gradient[i];
    }
}

} // namespace semblance
#endif
