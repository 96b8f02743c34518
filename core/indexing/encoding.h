#pragma once

#include "core/indexing/learning.h"

namespace semblance {

/// Encodes and stores the catalog's photos that the snapshot lacks, and drops those that are gone.
/// A large collection also gets its codes. What was stored before a stop is kept.
[[nodiscard]] Snapshot completed(Snapshot snapshot, const Collection& collection,
                                 const KnownWordMaps& known, Job& job);

} // namespace semblance
