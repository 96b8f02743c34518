#pragma once

#include "core/collection/settings.h"
#include "core/library/model_store.h"
#include "core/search/photo_source.h"
#include "core/search/query.h"

namespace semblance {

/// A picture as one snapshot sees it, whether or not it is in the collection.
struct SeenPicture {
    /// The working image.
    Image image;
    WordMap words;
    Signature signature;
};

/// A model and the collection under it. It never changes: training builds the next one and swaps
/// it in whole, so a reader needs no lock and never meets parts of two models.
struct Snapshot {
    StoredModel model;
    Settings settings;
    PhotoVectors vectors;
    std::shared_ptr<const PhotoSource> photos;

    [[nodiscard]] const Vocabulary& vocabulary() const { return *model.vocabulary.words; }
    [[nodiscard]] const TopicModel& topics() const { return *model.topics; }

    [[nodiscard]] SeenPicture see(Image workingImage) const;
    [[nodiscard]] SeenPicture see(const Picture& picture) const;
};

} // namespace semblance
