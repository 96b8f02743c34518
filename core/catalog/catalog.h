#pragma once

#include "core/store/photo_store.h"

namespace semblance {

/// A collection's files at one moment. Names live here and never in a Snapshot, so that ranking
/// cannot see them.
struct Catalog {
    /// In order of id.
    std::vector<Photo> photos;
    /// In order of path.
    std::vector<SkippedFile> skipped;
    /// The folders that the last scan went through, relative like the paths, and so with an empty
    /// one first. A change to the photos is a change in one of them.
    std::vector<std::string> folders;
    /// The photo folder's drive is away. The photos are those that it last had.
    bool offline = false;

    /// Null if there is no such photo.
    [[nodiscard]] const Photo* find(PhotoId id) const;
    /// In order of key, so that the first few are always a fair sample.
    [[nodiscard]] std::vector<PhotoKey> keys() const;
};

} // namespace semblance
