#pragma once

#include "core/base/job.h"

#include <filesystem>

// From the one file of formats 1 and 2 to a catalogue and a cache.
namespace semblance {

/// Writes two new files with all that `old` holds, which is only read. A photo whose image is
/// damaged is left to be decoded again.
void convertSingleFile(const std::filesystem::path& old, const std::filesystem::path& catalogue,
                       const std::filesystem::path& cache, Job& job);

/// Converts the library in `folder` if it is of an old format. Until the last step, which is one
/// rename, the old file is untouched and in its place. Nothing else may have the library open.
void migrateLibrary(const std::filesystem::path& folder, Job& job);

} // namespace semblance
