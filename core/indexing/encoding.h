#pragma once

#include "core/indexing/describing.h"

namespace semblance {

/// Encodes and stores the catalogue's photos that the snapshot lacks, and drops those that are gone
/// or show another picture now. A large collection also gets its codes. What was stored before a
/// stop is kept.
[[nodiscard]] Snapshot completed(Snapshot snapshot, const Collection& collection,
                                 const KnownWordMaps& known, Job& job);

/// The whole collection under a stored model, which gets a profile space if the cache has none.
[[nodiscard]] Snapshot encodeCollection(const Collection& collection, StoredModel model,
                                        KnownWordMaps known, Job& job);

/// Publishes the collection under the library's current model, with the photos that it lacked.
void encodeWithCurrentModel(Collection& collection, Job& job);

/// Publishes the Snapshot, which there has to be, with the keyframes of just the catalogue's
/// videos.
void encodeKeyframes(Collection& collection, Job& job);

/// Encodes the collection with a stored model, and then makes that the current one. The caller
/// holds the UpdateLock.
void makeCurrent(Collection& collection, StoredModel model, KnownWordMaps known, Job& job);

} // namespace semblance
