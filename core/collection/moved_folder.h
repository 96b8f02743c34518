#pragma once

#include "core/media/scan.h"
#include "core/store/outline.h"

namespace semblance {

/// Tells whether a folder that no library knows is one of a library's in a new place.
class MovedFolderTest {
public:
    /// `folder` is canonical. It is scanned only once there is something to look for.
    MovedFolderTest(std::filesystem::path folder, Job& job)
        : folder_(std::move(folder)), job_(&job) {}

    enum class FolderRelation : std::uint8_t {
        None,
        /// It has half of the photos or more, which are still in the old place too.
        PartialCopy,
        /// The same, with all of them.
        Copy,
        /// It has half of them or more, and the old place has none. It may as well be the backup of
        /// a drive that is away.
        SamePhotos,
        /// It is the very directory, under another name.
        Renamed
    };

    /// Photos count by their pixels, so they may have been tagged meanwhile. Whatever is less than
    /// `least` is None, and a Copy counts as a PartialCopy if that will do.
    [[nodiscard]] FolderRelation relationTo(const LibraryOutline& library, const Folder& old,
                                            FolderRelation least);

private:
    [[nodiscard]] std::size_t countFound(std::vector<Photo> photos, std::size_t enough);

    std::filesystem::path folder_;
    Job* job_;
    std::optional<FolderListing> listing_;
};

} // namespace semblance
