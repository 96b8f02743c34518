#pragma once

#include "core/indexing/live_indexing.h"

namespace semblance {

/// Brings the library's photos in line with its folders, publishing the Catalogue as it grows, and
/// returns how many files it decoded. Unchanged files are not read, and moved ones not decoded.
/// What was done before a stop is kept, and so are the photos of a drive that is away. Picks
/// follow their photos. `live` may
/// be null. The caller holds the UpdateLock and has loaded the catalogue.
std::int64_t updateFiles(Collection& collection, bool retrySkipped, LiveIndexing* live, Job& job);

} // namespace semblance
