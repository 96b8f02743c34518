#pragma once

#include "core/collection/catalogue.h"
#include "core/media/decoder_pool.h"
#include "core/store/photo_store.h"

#include <unordered_map>

namespace semblance {

/// The XMP files in a library's folders.
class Sidecars {
public:
    /// Takes in what a scan has found, and has not.
    void update(const FolderListing& listing);
    /// `a.xmp` and then `a.jpg.xmp`, those that are there.
    [[nodiscard]] std::vector<const FileStamp*> of(const std::string& photoPath) const;

private:
    /// By path without the extension.
    std::unordered_map<std::string, FileStamp> files_;
};

/// Of all that a reading depends on. A file's name is part of that, and its folder is not.
[[nodiscard]] std::uint64_t metadataStampOf(const Photo& photo,
                                            std::span<const FileStamp* const> sidecars);

/// Whether updateMetadata() would read any.
[[nodiscard]] bool hasStaleMetadata(const Catalogue& catalogue, const Sidecars& sidecars,
                                    const Places& away);

/// Reads and stores the metadata of the photos whose files or sidecars have changed since that was
/// last done, bar those in the places that are `away`. It decodes no pixels. `catalogue` stays in
/// line with the store, even if this throws. Without `ownStage` it reports no progress.
void updateMetadata(Catalogue& catalogue, PhotoStore& store, const Sidecars& sidecars,
                    const Places& away, DecoderPool& pool, bool ownStage, Job& job);

} // namespace semblance
