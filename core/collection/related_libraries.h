#pragma once

#include "core/collection/moved_folder.h"

// The libraries in the default place that know some of a folder's photos. One that cannot be read
// is passed over: `semblance libraries` tells of it, and so does opening its own folder.
namespace semblance {

struct RelatedLibrary {
    std::filesystem::path library;
    /// The one of its folders that has, or had, the photos.
    Folder folder;
    /// None if that folder lies in the one that was asked about, or holds it.
    MovedFolderTest::FolderRelation relation = MovedFolderTest::FolderRelation::None;
    std::int64_t lastChange = 0;

    [[nodiscard]] bool hasMoved() const {
        return relation >= MovedFolderTest::FolderRelation::SamePhotos;
    }
};

/// Those with photos in the canonical `folder` by way of a folder above or below it.
[[nodiscard]] std::vector<RelatedLibrary> librariesAround(const std::filesystem::path& folder);

/// Those of which `folder` is a moved or copied folder, and that have changed since `after`. One
/// that another of them supersedes is left out. The very directory comes first, and then the
/// latest.
[[nodiscard]] std::vector<RelatedLibrary> librariesLike(const std::filesystem::path& folder,
                                                        MovedFolderTest::FolderRelation least,
                                                        std::int64_t after, Job& job);

} // namespace semblance
