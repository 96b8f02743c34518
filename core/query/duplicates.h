#pragma once

#include "core/catalog/catalog.h"
#include "core/catalog/snapshot.h"
#include "core/geometry/copy_groups.h"

namespace semblance {

/// The groups of two or more photos that are copies of one photograph. In each the one with the
/// most pixels, and then bytes, comes first; the groups go by its path. A RAW with its JPEG is one
/// photo.
[[nodiscard]] std::vector<PhotoGroup> findDuplicates(const Snapshot& snapshot,
                                                     const Catalog& catalog, Job& job);

} // namespace semblance
