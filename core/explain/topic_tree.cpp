#include "core/explain/topic_tree.h"

#include "core/base/parallel.h"
#include "core/base/rows.h"
#include "core/explain/reconstruction.h"

namespace semblance {

void linkTopics(std::span<LayerSurvey> layers, const PhotoVectors& vectors, const TopicModel& model,
                const Vocabulary& vocabulary, const Job& job) {
    constexpr Index nounsListed = 8;
    for (int layer = 0; layer < std::ssize(layers); ++layer) {
        LayerSurvey& survey = layers[layer];
        const std::span<const int> above =
            layer + 1 < std::ssize(layers) ? layers[layer + 1].order : std::span<const int>();
        Matrix usual(std::ssize(survey.order),
                     survey.order.empty() ? 0 : vectors.topicCount(layer));
        parallelEach(usual.rows(), [&](Index place) {
            job.checkpoint();
            TopicSummary& topic = survey.topics[survey.order[place]];
            const std::vector<Index> rows = ownRowsOf(topic, vectors);
            usual.row(place) = meanRow(vectors.activations(layer, rows));
            if (!above.empty()) {
                const Vector upper = meanRow(vectors.activations(layer + 1, rows));
                topic.parent = std::ranges::max(above, {}, [&](int index) { return upper[index]; });
            }
        });
        auto nouns = tellingNouns(vocabulary, model, layer, usual, nounsListed);
        for (auto own = nouns.begin(); const int index : survey.order) {
            survey.topics[index].nouns = std::move(*own++);
        }
    }
}

} // namespace semblance
