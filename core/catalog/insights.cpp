#include "core/catalog/insights.h"

#include "core/explain/topic_detail.h"

namespace semblance {

Insights Insights::of(std::shared_ptr<const Snapshot> snapshot, Job& job) {
    std::vector<LayerSurvey> layers(snapshot->vectors.layerCount());
    for (int layer = 0; layer < std::ssize(layers); ++layer) {
        layers[layer] = surveyLayer(snapshot->vectors, layer, job);
    }
    WordAtlas atlas(snapshot->vocabulary(), snapshot->vectors, *snapshot->photos, job);
    return {std::move(snapshot), std::move(layers), std::move(atlas)};
}

Image Insights::crop(TopicId topic, std::size_t n) const {
    const std::vector<PhotoId>& photos = summary(topic).strongest;
    return topicCrop(snapshot->topics(), *snapshot->photos, photos[n % photos.size()], topic);
}

PhotoMap keptMap(Library& library, const Snapshot& snapshot, Job& job) {
    const Bytes stored = library.models().layout(snapshot.model.id);
    const PhotoMap earlier = stored.empty() ? PhotoMap() : PhotoMap::fromBlob(stored);
    PhotoMap map = PhotoMap::of(snapshot.vectors, earlier, job);
    if (map.photos != earlier.photos) {
        library.models().setLayout(snapshot.model.id, map.toBlob());
    }
    return map;
}

} // namespace semblance
