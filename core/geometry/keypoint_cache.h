#pragma once

#include "core/features/photo_source.h"
#include "core/geometry/verification.h"

#include <list>
#include <memory>
#include <mutex>
#include <unordered_map>

namespace semblance {

/// The keypoints of the pictures that were last asked for, about 15 KB each. Thread-safe.
class KeypointCache {
public:
    explicit KeypointCache(std::size_t capacity = 2500) : capacity_(capacity) {}

    [[nodiscard]] std::shared_ptr<const Keypoints> of(PhotoKey photo, const PhotoSource& source);
    /// `source` must outlive the result.
    [[nodiscard]] LocalFeatures featuresOf(PhotoKey photo, const PhotoSource& source) {
        return {of(photo, source), [photo, &source] { return source.pictureAt(photo); }};
    }

private:
    using Entries = std::list<std::pair<PictureHash, std::shared_ptr<const Keypoints>>>;

    std::size_t capacity_;
    std::mutex mutex_;
    /// The latest first.
    Entries entries_;
    std::unordered_map<PictureHash, Entries::iterator> byPicture_;
};

} // namespace semblance
