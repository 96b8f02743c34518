#pragma once

#include "core/features/photo_source.h"
#include "core/geometry/keypoint_cache.h"
#include "core/search/code_index.h"
#include "core/search/example.h"
#include "core/store/stored_model.h"

namespace semblance {

struct Settings;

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
    /// Those that made the model. Never null.
    std::shared_ptr<const Settings> settings;
    /// Those of all photos, unless there are codes; then a fair sample, for the views of the model.
    PhotoVectors vectors;
    std::shared_ptr<const PhotoSource> photos;
    /// Only saves time, and is shared by the snapshots that are copied from this one.
    std::shared_ptr<KeypointCache> keypoints = std::make_shared<KeypointCache>();
    /// Null unless the collection is too large for all its vectors to stay in memory.
    std::shared_ptr<const CodeIndex> codes;
    /// Those of the videos' keyframes, each under its video's id, in any order. Only search looks
    /// at them. Null if there are none.
    std::shared_ptr<const PhotoVectors> keyframes;

    /// Every photo that can be found.
    [[nodiscard]] const std::vector<PhotoKey>& keys() const {
        return codes ? codes->keys : vectors.keys();
    }
    [[nodiscard]] Index size() const { return std::ssize(keys()); }
    /// Absent if the photo cannot be found.
    [[nodiscard]] std::optional<PhotoKey> keyOf(PhotoId photo) const {
        if (codes) {
            return codes->keyOf(photo);
        }
        const std::optional<Index> row = vectors.rowOf(photo);
        return row ? std::optional(vectors.keys()[*row]) : std::nullopt;
    }

    [[nodiscard]] const Vocabulary& vocabulary() const { return *model.vocabulary.words; }
    [[nodiscard]] const TopicModel& topics() const { return *model.topics; }

    [[nodiscard]] std::vector<Signature> signaturesOf(std::span<const WordMap> maps) const;
    /// Each describes a picture whose words are not stored, which may mean a pass of the network.
    [[nodiscard]] SeenPicture see(Image workingImage) const;
    [[nodiscard]] SeenPicture see(const Picture& picture) const;
};

} // namespace semblance
