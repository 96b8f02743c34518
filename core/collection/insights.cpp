#include "core/collection/insights.h"

#include "core/base/translate.h"
#include "core/explain/plain_descriptions.h"
#include "core/explain/suggested_names.h"
#include "core/explain/topic_detail.h"
#include "core/explain/topic_tree.h"
#include "core/store/library.h"

namespace semblance {

Insights Insights::of(std::shared_ptr<const Snapshot> snapshot, Job& job) {
    std::vector<LayerSurvey> layers(snapshot->vectors.layerCount());
    for (int layer = 0; layer < std::ssize(layers); ++layer) {
        layers[layer] =
            surveyLayer(snapshot->vectors, snapshot->topics(), layer, job, snapshot->photos.get());
    }
    linkTopics(layers, snapshot->vectors, snapshot->topics(), snapshot->vocabulary(), job);
    WordAtlas atlas(snapshot->vocabulary(), snapshot->vectors, *snapshot->photos, job);
    if (const EmbeddingSpace* space = embeddingSpaceOf(snapshot->vocabulary().descriptorOptions());
        space != nullptr && snapshot->vectors.size() > 0) {
        suggestNames(layers, snapshot->vectors, *snapshot->photos, *space, job);
    } else {
        describePlainly(layers, snapshot->vectors, snapshot->vocabulary(), atlas, job);
    }
    return {std::move(snapshot), std::move(layers), std::move(atlas)};
}

Insights Insights::updatedFor(std::shared_ptr<const Snapshot> later, Job& job) const {
    // No share moves by more than two points meanwhile.
    constexpr Index photosPerDrift = 50;
    // Rows that stay keep their order, and new ones come last.
    const PhotoVectors& vectors = later->vectors;
    std::vector<PhotoId> gone;
    Index kept = 0;
    for (const PhotoKey& photo : snapshot->vectors.keys()) {
        if (kept < vectors.size() && vectors.keys()[kept] == photo) {
            ++kept;
        } else {
            gone.push_back(photo.id);
        }
    }
    const Index changes = drift + std::ssize(gone) + vectors.size() - kept;
    if (later->model.id != snapshot->model.id || changes * photosPerDrift >= vectors.size()) {
        return of(std::move(later), job);
    }
    std::ranges::sort(gone);
    Insights updated{std::move(later), layers, atlas, changes};
    for (LayerSurvey& layer : updated.layers) {
        job.checkpoint();
        updateSurvey(layer, vectors, updated.snapshot->topics(), gone, kept,
                     updated.snapshot->photos.get());
    }
    return updated;
}

Image Insights::crop(TopicId topic, std::size_t n) const {
    const TopicSummary& own = summary(topic);
    if (std::cmp_greater_equal(n, own.ownPhotos)) {
        return {};
    }
    return topicCrop(snapshot->topics(), *snapshot->photos, own.strongest[n], topic);
}

PhotoMap keptMap(Library& library, const Snapshot& snapshot, Job& job) {
    const Bytes stored = library.encodings().layout(snapshot.model);
    const PhotoMap earlier = stored.empty() ? PhotoMap() : PhotoMap::fromBlob(stored);
    PhotoMap map = PhotoMap::of(snapshot.vectors, earlier, job);
    try {
        if (map.pictures != earlier.pictures || map.photos != earlier.photos) {
            library.encodings().setLayout(snapshot.model, map.toBlob());
        }
    } catch (const UnwritableLibrary& error) {
        job.notify(translate("the Similarity page is not kept for next time: {}", error.what()));
    }
    return map;
}

} // namespace semblance
