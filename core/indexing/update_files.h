#pragma once

#include "core/catalog/collection.h"

namespace semblance {

/// Brings the library's photos in line with the folder, publishing the Catalog as it grows, and
/// returns how many files it decoded. Unchanged files are not read, and moved ones not decoded.
/// What was done before a stop is kept, and so are the photos of a drive that is away. The caller
/// holds the WriterLock and has loaded the catalog.
std::int64_t updateFiles(Collection& collection, Job& job);

/// Whether the photo folder is not there at all; if so, the Catalog is marked as offline. Throws
/// Error if the library has no photos of that folder to fall back on.
bool noteIfAbsent(Collection& collection);

} // namespace semblance
