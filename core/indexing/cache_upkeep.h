#pragma once

#include "core/collection/collection_state.h"

// Keeping the cache's pictures in line with the Catalogue's. The caller holds the UpdateLock.
namespace semblance {

/// Publishes which pictures the cache lacks, and returns whether the Catalogue had that wrong.
bool noteUncached(Collection& collection);

/// Frees the room of what these photos showed, unless others show the same.
void pruneCache(const Collection& collection, std::span<const PhotoKey> dropped, Job& job);
/// The same for a cache that may hold or lack anything.
void reconcileCache(Collection& collection, Job& job);

} // namespace semblance
