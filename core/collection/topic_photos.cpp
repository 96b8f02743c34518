#include "core/collection/topic_photos.h"

#include "core/base/batches.h"
#include "core/collection/topic_names.h"
#include "core/explain/topic_strength.h"

namespace semblance {

std::vector<Match> photosWith(std::span<const TopicId> topics, const Snapshot& snapshot,
                              const Job& job) {
    if (snapshot.vectors.size() == 0) {
        return {};
    }
    std::vector<TopicExtent> extents;
    for (const TopicId topic : topics) {
        requireTopic(snapshot, topic);
        extents.push_back(
            TopicExtent::of(topicStrengths(snapshot.vectors, snapshot.topics(), topic)));
    }
    std::vector<std::pair<float, PhotoKey>> found;
    const auto lookAt = [&](const PhotoVectors& vectors) {
        job.checkpoint();
        Column degrees = Column::Zero(vectors.size());
        for (auto extent = extents.begin(); const TopicId topic : topics) {
            degrees = degrees.cwiseMax(
                topicStrengths(vectors, snapshot.topics(), topic).unaryExpr([&](float strength) {
                    return extent->degreeOf(strength);
                }));
            ++extent;
        }
        for (Index row = 0; row < vectors.size(); ++row) {
            if (degrees[row] > 0) {
                found.emplace_back(-degrees[row], vectors.keys()[row]);
            }
        }
    };
    if (snapshot.codes) {
        inBatches(snapshot.keys(), PhotoVectors::segmentRows, [&](std::span<const PhotoKey> batch) {
            lookAt(snapshot.codes->stored->vectorsOf(batch));
        });
    } else {
        lookAt(snapshot.vectors);
    }
    std::ranges::sort(found);
    std::vector<Match> matches(found.size());
    std::ranges::transform(found, matches.begin(),
                           [](const auto& photo) { return Match{photo.second.id, -photo.first}; });
    return matches;
}

} // namespace semblance
