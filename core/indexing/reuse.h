#pragma once

#include "core/collection/collection_state.h"

namespace semblance {

/// Takes from `source`, one of the folder's sources, the pictures of the `files` that have not
/// changed since, and hands each batch to `found` as photos without ids. `files` is in order of
/// path. A library that cannot be read is told of, and passed over.
void reusePictures(const Collection& collection, const Folder& folder,
                   const std::filesystem::path& source, std::span<const FileStamp> files,
                   const std::function<void(std::vector<Photo>)>& found, Job& job);

/// Gives the photos of each folder that is online what its sources have of them: stars, hearts,
/// albums, saved searches and decisions about duplicates. The folder then has no sources. The
/// Catalogue must be up to date.
void reusePicks(Collection& collection, Job& job);

} // namespace semblance
