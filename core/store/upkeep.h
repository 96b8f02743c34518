#pragma once

#include "core/store/salvage.h"

// What is done to a library as a whole. Each takes the library's folder.
namespace semblance {

struct LibrarySummary {
    struct PhotoFolder {
        std::filesystem::path path;
        std::int64_t photos = 0;
        /// It is not there.
        bool offline = false;
    };

    std::filesystem::path library;
    /// In the order that they were added. Those of its backup if it cannot be read.
    std::vector<PhotoFolder> folders;
    /// On disk, with its backups and any files that were replaced.
    std::uintmax_t bytes = 0;
    /// Why it cannot be read; empty if it can.
    std::string problem;

    /// The one that it goes by, which has no path if there is none.
    [[nodiscard]] PhotoFolder firstFolder() const {
        return folders.empty() ? PhotoFolder() : folders.front();
    }
    [[nodiscard]] std::int64_t photos() const;
};

/// Changes nothing in the library, and does not fail for what it holds.
[[nodiscard]] LibrarySummary summariseLibrary(const std::filesystem::path& library);
/// The paths of a summary's folders, without the time that counting photos takes.
[[nodiscard]] std::vector<std::filesystem::path>
foldersOfLibrary(const std::filesystem::path& library);

/// Moves the catalogue and its backups into the new folder `keptIn`, unless that is empty. It
/// deletes the library's other files, and its folder if nothing else is in it. Returns how many
/// bytes that freed. Throws Error if there is no library, or anyone has it open, the caller
/// included.
std::uintmax_t removeLibrary(const std::filesystem::path& library,
                             const std::filesystem::path& keptIn);
/// Moves what was kept into a folder that has no library. Throws Error.
void restoreLibrary(const std::filesystem::path& keptIn, const std::filesystem::path& library);

struct RebuildReport : SalvageReport {
    /// Where the old catalogue is kept.
    std::filesystem::path replaced;
};

/// Replaces the catalogue by what can be salvaged of it, and mends the cache. Tells the job what
/// was kept and lost. Throws Error like removeLibrary().
RebuildReport rebuildFiles(const std::filesystem::path& library, Job& job);

} // namespace semblance
