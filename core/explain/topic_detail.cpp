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

Vector relatedness(const PhotoVectors& vectors, TopicId topic) {
    const Matrix columns = standardisedColumns(sampledActivations(vectors, topic.layer));
    Vector correlations = columns.col(topic.index).transpose() * columns;
    correlations[topic.index] = 0;
    return correlations;
}

Vector partsOfTopic(const TopicModel& model, const PhotoVectors& vectors,
                    const TopicSummary& topic) {
    const auto [layer, index] = topic.id;
    const Vector own = meanRow(vectors.activations(layer - 1, ownRowsOf(topic, vectors)));
    const Vector excess = (own - meanRow(sampledActivations(vectors, layer - 1))).cwiseMax(0);
    const Vector input =
        model.weights(layer).col(index).transpose().cwiseMax(0).cwiseProduct(excess);
    return input / std::max(input.sum(), 1e-20F);
}

Image topicCrop(const TopicModel& model, const PhotoSource& photos, PhotoId photo, TopicId topic) {
    Image image = photos.workingImage(photo);
    if (!model.words().pictureGroups.empty()) {
        return image;
    }
    return cropped(image, hottestSquare(heatOf(model, photos.wordMap(photo), topic), image.size));
}

} // namespace semblance
