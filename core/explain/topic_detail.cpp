#include "core/explain/topic_detail.h"

#include "core/base/order.h"
#include "core/base/rows.h"
#include "core/explain/heat.h"

namespace semblance {

std::vector<WeightedTopic> heaviestTopics(int layer, const Vector& weights, Index count) {
    std::vector<WeightedTopic> topics;
    for (const Index index : largestFirst(elements(weights), count)) {
        if (weights[index] > 0) {
            topics.push_back({{layer, static_cast<int>(index)}, weights[index]});
        }
    }
    return topics;
}

Vector onlyLive(const Vector& weights, const LayerSurvey& survey) {
    Vector live = Vector::Zero(weights.size());
    live(survey.order) = weights(survey.order);
    return live;
}

std::vector<WeightedTopic> relatedTopics(const PhotoVectors& vectors, const LayerSurvey& survey,
                                         TopicId topic, Index count) {
    const Matrix columns = standardisedColumns(sampledActivations(vectors, topic.layer));
    Vector correlations = columns.col(topic.index).transpose() * columns;
    correlations[topic.index] = 0;
    return heaviestTopics(topic.layer, onlyLive(correlations, survey), count);
}

std::vector<WeightedTopic> partsOfTopic(const TopicModel& model, const LayerSurvey& below,
                                        TopicId topic, Index count) {
    const Vector weights =
        onlyLive(model.weights(topic.layer).col(topic.index).transpose(), below).cwiseMax(0);
    return heaviestTopics(topic.layer - 1, weights / std::max(weights.sum(), 1e-20F), count);
}

Image topicCrop(const TopicModel& model, const PhotoSource& photos, PhotoId photo, TopicId topic) {
    const Image image = photos.workingImage(photo);
    return cropped(image, hottestSquare(heatOf(model, photos.wordMap(photo), topic), image.size));
}

} // namespace semblance
