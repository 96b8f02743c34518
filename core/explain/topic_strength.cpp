#include "core/explain/topic_strength.h"

#include "core/base/order.h"

namespace semblance {
namespace {

/// Above this, the stored activations are too coarse to take a logit of.
constexpr float saturated = 0.99F;

Eigen::ArrayXf logitsOf(const Eigen::ArrayXf& activations) {
    const Eigen::ArrayXf inside = activations.max(1e-6F).min(1 - 1e-6F);
    return (inside / (1 - inside)).log();
}

float logitOf(float activation) {
    return logitsOf(Eigen::ArrayXf::Constant(1, activation))[0];
}

} // namespace

Column topicStrengths(const PhotoVectors& vectors, const TopicModel& model, TopicId topic) {
    const Column activations = vectors.topicActivation(topic.layer, topic.index);
    Column strengths = logitsOf(activations);
    std::vector<Index> rows;
    for (Index row = 0; row < activations.size(); ++row) {
        if (activations[row] > saturated) {
            rows.push_back(row);
        }
    }
    if (const auto inputs =
            model.inputOf(topic, topic.layer == 0 ? vectors.allWords(rows)
                                                  : vectors.activations(topic.layer - 1, rows))) {
        strengths(rows) = inputs->cwiseMax(logitOf(saturated));
    }
    return strengths;
}

float topicStrength(const Signature& picture, const TopicModel& model, TopicId topic) {
    const float activation = picture.layers[topic.layer][topic.index];
    const auto input =
        activation > saturated
            ? model.inputOf(topic,
                            topic.layer == 0 ? picture.allWords() : picture.layers[topic.layer - 1])
            : std::nullopt;
    return input ? std::max((*input)[0], logitOf(saturated)) : logitOf(activation);
}

TopicExtent TopicExtent::of(const Column& strengths, const TopicModel& model) {
    // A photo needs this share of the strength that the topic's best photos have. From 0.4 to 0.6,
    // the F1 against the class of each pure card of Caltech is 0.84; at 0 it is 0.73. With picture
    // words, a topic is fully on in its subject's neighbours too.
    const float edgeShare = model.words().pictureGroups.empty() ? 0.4F : 0.55F;
    constexpr Index typicalPlace = 4;
    const float peak = strengths.maxCoeff();
    const float typical = strengths[largestFirst(elements(strengths), typicalPlace).back()];
    const float halfOn = logitOf(0.5F / (1 + std::exp(-peak)));
    return {typical > 0 ? std::max(halfOn, edgeShare * typical) : halfOn, peak};
}

float TopicExtent::degreeOf(float strength, bool leads) const {
    constexpr float atEdge = 0.25F;
    constexpr float faintestLead = 0.1F;
    if (strength >= edge) {
        return std::min(1.0F,
                        atEdge + (1 - atEdge) * (strength - edge) / std::max(peak - edge, 1e-3F));
    }
    if (!leads) {
        return 0;
    }
    const float floor = logitOf(faintestLead);
    return strength > floor ? atEdge * (strength - floor) / (edge - floor) : 0;
}

Column TopicExtent::degreesOf(const Column& strengths, const Column& leads) const {
    return strengths.binaryExpr(
        leads, [this](float strength, float lead) { return degreeOf(strength, lead > 0); });
}

} // namespace semblance
