#pragma once

#include "core/collection/collection_state.h"

namespace semblance {

/// For each of the missing photos that has one, the photo of the collection that shows the same:
/// by its bytes, by its pixels or by its similarity. Each is compared only with the photos that it
/// has not been compared with. Photos with ids above `newestBefore` have come in this update.
[[nodiscard]] std::map<PhotoId, PhotoId> findHeirs(std::span<const MissingPhoto> missing,
                                                   PhotoId newestBefore,
                                                   const CollectionState& collection, Job& job);

/// Whether `file`, which has been written in the place of `photo`'s, is still that photo. The cache
/// must have the file's picture.
[[nodiscard]] bool isEditInPlace(const Photo& file, const Photo& photo,
                                 const CollectionState& collection);

} // namespace semblance
