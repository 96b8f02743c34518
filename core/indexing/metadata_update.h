#pragma once

#include "core/collection/catalogue.h"
#include "core/media/decoder_pool.h"
#include "core/store/photo_store.h"

#include <unordered_map>

namespace semblance {

/// The XMP and JSON files in a library's folders.
class Sidecars {
public:
    /// Takes in what a scan has found, and has not.
    void update(const FolderListing& listing);
    /// Those that may be the photo's, each before those that overrule it: Google Takeout's, `a.xmp`
    /// and `a.jpg.xmp`.
    [[nodiscard]] std::vector<const FileStamp*> of(const std::string& photoPath) const;

private:
    using ByPath = std::unordered_map<std::string, FileStamp>;

    /// By path without the extension.
    ByPath xmp_;
    ByPath json_;
    /// By the folder that each makes an album.
    ByPath albums_;
};

/// Of all that a reading depends on. A file's name is part of that, and its folder is not.
[[nodiscard]] std::uint64_t metadataStampOf(const Photo& photo,
                                            std::span<const FileStamp* const> sidecars);

/// The photos that have come to be in each of Google Takeout's albums.
using AlbumArrivals = std::map<std::string, std::vector<PhotoId>>;

/// Whether updateMetadata() would read any.
[[nodiscard]] bool hasStaleMetadata(const Catalogue& catalogue, const Sidecars& sidecars,
                                    const Places& away);

/// Reads and stores the metadata of the photos whose files or sidecars have changed since that was
/// last done, bar those in the places that are `away`. It decodes no pixels. `catalogue` stays in
/// line with the store, even if this throws. Without `ownStage` it reports no progress.
/// `onArrivals` is called before what it tells of is stored, so that none is lost.
void updateMetadata(Catalogue& catalogue, PhotoStore& store, const Sidecars& sidecars,
                    const Places& away, DecoderPool& pool, bool ownStage,
                    const std::function<void(const AlbumArrivals&)>& onArrivals, Job& job);

} // namespace semblance
