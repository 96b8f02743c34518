#pragma once

#include "core/collection/catalogue.h"
#include "core/store/photo_store.h"

// An unplugged drive must not look like deleted photos.
namespace semblance {

/// The places that hold some of the catalogue's photos and whose drive is away: links that lead
/// nowhere, and folders that are no longer the directory they were and have no photos, as a bare
/// mount point is. A photo folder itself may be one. Records in the store which drives are there
/// now.
[[nodiscard]] std::vector<std::string> offlinePlaces(const FolderListing& listing,
                                                     const Catalogue& catalogue, PhotoStore store);

/// Where in the listing an absent folder has turned up: as the same directory, with one of its
/// files.
[[nodiscard]] std::optional<std::string> whereItWent(const Folder& absent,
                                                     const FolderListing& listing,
                                                     const Catalogue& catalogue,
                                                     const PhotoStore& store);

/// The folders that are not there at all. Throws Error if the library has nothing to fall back on.
[[nodiscard]] std::set<FolderId> absentFolders(const Catalogue& catalogue);

} // namespace semblance
