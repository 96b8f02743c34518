#pragma once

#include "core/collection/collection_state.h"
#include "core/collection/topic_names.h"
#include "core/query/result_export.h"

namespace semblance {

struct ExportOptions {
    /// Names begin with "01 " and so on, so that they sort in the list's order.
    bool numbered = false;
    /// For originals: XMP sidecars, and editors' records of their edits.
    bool sidecars = true;
    /// New JPEGs take the place of the originals. Videos are then left out.
    bool jpegs = false;
    /// Of a JPEG, in pixels. Without one it has the photo's full size.
    std::optional<int> longestSide;
    /// A JPEG tells its position and the names of its place.
    bool withPosition = false;
    /// The JPEG of a small copy gets the pixels of its original, if the collection has that.
    bool prefersOriginals = false;
};

struct PhotoExport : CopyReport {
    /// Files that the folder had already.
    Index alreadyThere = 0;
    /// Photos that were left out, since they have no file.
    Index missing = 0;
    Index videosLeftOut = 0;
    /// New JPEGs that were made from the original of a small copy.
    Index fromOriginals = 0;
    /// Photos and videos in the folder that are not of this export.
    Index others = 0;
};

/// Puts the photos in `target` under their own names, and replaces none that is there. An original
/// comes with all its files. Its XMP sidecar has its own sidecars' content, its rating, the names
/// that the person has given to its topics, and `album` unless that is empty. Throws Error if
/// `target` cannot be made or is in a photo folder.
PhotoExport exportPhotos(std::span<const PhotoId> photos, const std::string& album,
                         const CollectionState& collection, const std::filesystem::path& target,
                         Job& job, const ExportOptions& options = {});

enum class ListFormat : std::uint8_t { Csv, Json };

/// Writes the list in `target` under a free name that begins with `stem`, unless the folder has
/// that very list already. Returns its file. Throws as exportPhotos() does.
std::filesystem::path exportList(std::span<const Match> matches, const Catalogue& catalogue,
                                 const std::filesystem::path& target, const std::string& stem,
                                 ListFormat format);

} // namespace semblance
