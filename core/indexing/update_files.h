#pragma once

#include "core/indexing/live_indexing.h"

namespace semblance {

struct FileUpdateOptions {
    /// Read the files that failed to decode again, even if they have not changed.
    bool retrySkipped = false;
    /// Leave the pictures of photos that are gone for a later update, since training may read them.
    bool keepsPictures = false;
    /// Null looks at every file.
    LiveIndexing* live = nullptr;
};

/// Brings the library's photos in line with its folders, publishing the Catalogue as it grows, and
/// returns how many files it decoded. Unchanged files are not read, and moved ones not decoded.
/// What was done before a stop is kept, and so are the photos of a drive that is away. Picks
/// follow their photos. The caller holds the UpdateLock and has loaded the catalogue.
std::int64_t updateFiles(Collection& collection, const FileUpdateOptions& options, Job& job);

} // namespace semblance
