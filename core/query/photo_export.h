#pragma once

#include "core/collection/collection_state.h"
#include "core/collection/topic_names.h"
#include "core/query/result_export.h"

namespace semblance {

struct PhotoExport : CopyReport {
    /// Files that the folder had already, under any name.
    Index alreadyThere = 0;
    /// Photos that were left out, since they have no file.
    Index missing = 0;
};

/// Copies all files of each photo to `target` under their own names. Each gets an XMP sidecar with
/// its own sidecars' content, its rating, the names that the person has given to its topics, and
/// `album` unless that is empty. Throws Error if `target` cannot be made or is in a photo folder.
PhotoExport exportPhotos(std::span<const PhotoId> photos, const std::string& album,
                         const CollectionState& collection, const std::filesystem::path& target,
                         Job& job);

} // namespace semblance
