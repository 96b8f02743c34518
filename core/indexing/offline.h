#pragma once

#include "core/store/photo_store.h"

// An unplugged drive must not look like deleted photos.
namespace semblance {

/// Whether the relative `path` is `place` or lies in it. Everything lies in the empty place.
[[nodiscard]] bool placeHolds(std::string_view place, std::string_view path);

/// The places that hold some of `photos` and whose drive is away: links that lead nowhere, and
/// folders that are no longer the directory they were and have no photos, as a bare mount point is.
/// The photo folder itself may be one. Records in the store which drives are there now.
[[nodiscard]] std::vector<std::string>
offlinePlaces(const FolderListing& listing, std::span<const Photo> photos, PhotoStore store);

} // namespace semblance
