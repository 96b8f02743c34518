#pragma once

#include "core/collection/collection_state.h"
#include "core/query/duplicates/keeper.h"

namespace semblance {

/// The files of one photograph. Each copy has been compared with the one to keep.
struct DuplicateGroup {
    PhotoId kept = 0;
    /// As for a Duplicate.
    std::int64_t bytes = 0;
    /// The spare ones first, and then the closest.
    std::vector<Duplicate> copies;
};

struct Duplicates {
    /// Has all their photos.
    std::shared_ptr<const Catalogue> catalogue;
    /// By the path of the one to keep.
    std::vector<DuplicateGroup> groups;
    /// Separate shots that look alike, each in the order that they were taken. A group goes by the
    /// one to keep.
    std::vector<std::vector<PhotoId>> series;

    /// What removing every spare copy would free.
    [[nodiscard]] std::int64_t spareBytes() const;
};

struct DuplicateOptions {
    /// An absolute path, in place of the folder that the library prefers.
    std::optional<std::string> preferredFolder;
    /// Read each file of a group again, for a caller that will not do so before the files go.
    /// Otherwise it is enough that they are there, with the same sizes.
    bool readsFilesAgain = false;
    /// Gets the identical files, before any picture is looked at.
    std::function<void(Duplicates)> onIdentical;
};

/// A RAW with its JPEG is one photo, and a file that is away or has changed is in no group. It
/// needs the snapshot only where that has codes.
[[nodiscard]] Duplicates findDuplicates(const CollectionState& collection, Job& job,
                                        const DuplicateOptions& options = {});

} // namespace semblance
