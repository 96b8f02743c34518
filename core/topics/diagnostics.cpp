#include "core/topics/diagnostics.h"

#include "core/base/elementwise.h"

namespace semblance {
namespace {

Matrix sharesOf(const Counts& counts) {
    Matrix shares = counts;
    for (auto row : shares.rowwise()) {
        row /= std::max(row.sum(), 1.0F);
    }
    return shares;
}

} // namespace

Index liveCount(const MatrixView& activations) {
    Vector lowest = activations.row(0);
    Vector highest = lowest;
    for (Index row = 1; row < activations.rows(); ++row) {
        lowest = lowest.cwiseMin(activations.row(row));
        highest = highest.cwiseMax(activations.row(row));
    }
    return ((highest - lowest).array() >= leastLiveRange).count();
}

Column misplacedShare(const Counts& counts, const Matrix& distributions) {
    return (sharesOf(counts) - distributions).cwiseAbs().rowwise().sum() / 2;
}

float perplexity(const Counts& counts, const Matrix& distributions) {
    Matrix logs = distributions;
    applyLog(elements(logs), 1e-30F);
    return std::exp(-sharesOf(counts).cwiseProduct(logs).rowwise().sum().mean());
}

float negativeShare(const Matrix& weights) {
    return -weights.cwiseMin(0).sum() / std::max(weights.cwiseAbs().sum(), 1e-30F);
}

ModelVitals measureVitals(const TopicModel& model, int layer, const Counts& training,
                          const Counts& heldOut) {
    const Matrix activations =
        model.encode(training.topRows(std::min(training.rows(), photosForVitals)))[layer];
    const Index probed = std::min<Index>(training.rows(), 64);
    return {
        .reconstructionError = misplacedShare(training.topRows(probed),
                                              model.reconstruct(layer, activations.topRows(probed)))
                                   .mean(),
        .perplexity = perplexity(heldOut, model.reconstruct(layer, model.encode(heldOut)[layer])),
        .meanActivation = activations.mean(),
        .negativeShare = negativeShare(model.weights(layer)),
        .deadTopics = static_cast<int>(activations.cols() - liveCount(activations)),
        .topics = static_cast<int>(activations.cols())};
}

bool hasDiverged(const TopicModel& model) {
    constexpr float largestWeight = 1e4F;
    for (int layer = 0; layer < std::ssize(model.layerSizes()); ++layer) {
        // Written so that a NaN fails too.
        if (!(model.weights(layer).array().abs() < largestWeight).all()) {
            return true;
        }
    }
    return false;
}

} // namespace semblance
