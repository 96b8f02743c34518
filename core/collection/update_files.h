#pragma once

#include "core/collection/collection.h"

namespace semblance {

/// Brings the library's photos in line with the folder, publishing the Catalog as it grows, and
/// returns how many files it decoded. Unchanged files are not read, and moved ones not decoded.
/// What was done before a stop is kept. The caller holds the WriterLock and has called load().
std::int64_t updateFiles(Collection& collection, Job& job);

} // namespace semblance
