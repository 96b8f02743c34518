#include "core/explain/redrawing.h"

#include "core/base/error.h"
#include "core/base/rows.h"
#include "core/base/translate.h"
#include "core/explain/survey.h"
#include "core/search/ranking.h"

namespace semblance {

Vector withChanges(Vector activations, int layer, std::span<const TopicPush> changes) {
    for (const auto& [topic, more] : changes) {
        if (topic.layer == layer) {
            activations[topic.index] = more ? 1 : 0;
        }
    }
    return activations;
}

std::vector<Vector> withChanges(std::vector<Vector> layers, std::span<const TopicPush> changes,
                                const TopicModel& model) {
    for (int layer = 0; layer < std::ssize(layers); ++layer) {
        if (std::ranges::any_of(changes,
                                [&](TopicPush change) { return change.topic.layer < layer; })) {
            layers[layer] = model.encodeAbove(layer, layers[layer - 1]);
        }
        layers[layer] = withChanges(std::move(layers[layer]), layer, changes);
    }
    return layers;
}

Signature redrawn(Signature picture, std::span<const TopicPush> changes,
                  const PhotoVectors& vectors, const TopicModel& model) {
    const Vector meanWords = meanRow(vectors.words(vectors.sampleRows(256)));
    for (const auto& [topic, more] : changes) {
        if (!vectors.has(topic)) {
            throw Error(translate("the model no longer has that topic"));
        }
        const std::vector<Index> rows =
            bestRows(vectors, topicStrengths(vectors, model, topic), strongestPhotoCount);
        const auto change = [more = more](Vector& own, const Vector& typical) {
            const Vector axis = typical.normalized();
            own += more ? Vector(typical) : Vector(-std::max(0.0F, own.dot(axis)) * axis);
        };
        change(picture.profile, meanRow(vectors.profiles(rows)));
        picture.profile.normalize();
        change(picture.words, (meanRow(vectors.words(rows)) - meanWords).cwiseMax(0));
        picture.words = picture.words.cwiseMax(0).normalized();
    }
    picture.layers = withChanges(std::move(picture.layers), changes, model);
    return picture;
}

} // namespace semblance
