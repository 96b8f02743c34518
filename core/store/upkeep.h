#pragma once

#include "core/base/job.h"

#include <filesystem>

// What is done to a library as a whole. Each takes the library's folder.
namespace semblance {

struct LibrarySummary {
    std::filesystem::path library;
    /// Empty if it was never indexed or cannot be read.
    std::filesystem::path photoFolder;
    std::int64_t photos = 0;
    /// On disk, with any databases that rebuilds have replaced.
    std::uintmax_t bytes = 0;
    /// The photo folder is not there.
    bool offline = false;
    /// Why it cannot be read; empty if it can.
    std::string problem;
};

/// Changes nothing in the library, and does not fail for what it holds.
[[nodiscard]] LibrarySummary summariseLibrary(const std::filesystem::path& library);

/// Deletes the library's own files, and its folder if nothing else is in it. Returns how many bytes
/// that freed. Throws Error if there is no library, or anyone has it open, the caller included.
std::uintmax_t forgetLibrary(const std::filesystem::path& library);

struct RebuildReport {
    /// Where the old database is kept.
    std::filesystem::path replaced;
    std::int64_t topicNames = 0;
    std::int64_t runs = 0;
};

/// Replaces the database by one without photos that has whatever can still be read of the settings,
/// models, topic names and runs. `isPreset` tells whether stored settings can be used. Throws Error
/// like forgetLibrary().
RebuildReport rebuildDatabase(const std::filesystem::path& library,
                              const std::function<bool(const std::string&)>& isPreset, Job& job);

} // namespace semblance
