#pragma once

#include "core/base/job.h"

#include <filesystem>

// From each earlier format to the present one, a step at a time.
namespace semblance {

/// Writes a catalogue of the present format with all that `old` holds, which is only read. If that
/// is of a format with no cache of its own, it also writes `cache`, in format 3, and returns true.
bool writeMigrated(const std::filesystem::path& old, const std::filesystem::path& catalogue,
                   const std::filesystem::path& cache, Job& job);

// These two migrate a file of the library in `folder`, if it is of an old format. Nothing else may
// have the library open.

/// Until the last step, which is one rename, the old file is untouched and in its place.
void migrateCatalogue(const std::filesystem::path& folder, Job& job);
/// It is changed where it is, in one transaction.
void migrateCache(const std::filesystem::path& folder, Job& job);

} // namespace semblance
