#pragma once

#include "core/catalog/collection.h"
#include "core/indexing/folder_watch.h"
#include "core/media/photo_reader.h"

namespace semblance {

/// What a program that updates one collection again and again keeps in between, so that each update
/// costs only what has changed.
struct LiveIndexing {
    FolderWatch watch;
    /// Starting a decoder takes longer than decoding a photo.
    PhotoReader reader;
    /// Photos that lost their files, and when.
    std::vector<std::pair<Photo, std::chrono::steady_clock::time_point>> latelyMissing;
};

/// Brings the library's photos in line with its folders, publishing the Catalog as it grows, and
/// returns how many files it decoded. Unchanged files are not read, and moved ones not decoded.
/// What was done before a stop is kept, and so are the photos of a drive that is away. `live` may
/// be null. The caller holds the WriterLock and has loaded the catalog.
std::int64_t updateFiles(Collection& collection, bool retrySkipped, LiveIndexing* live, Job& job);

} // namespace semblance
