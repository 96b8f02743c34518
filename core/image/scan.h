#pragma once

#include "core/base/job.h"

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

namespace semblance {

/// A file as the folder lists it. While these fields stay the same, so does its content.
struct FileStamp {
    /// Relative to the photo folder; bytes, not necessarily UTF-8.
    std::string path;
    std::int64_t bytes = 0;
    /// Nanoseconds since 1970.
    std::int64_t modified = 0;

    friend bool operator==(const FileStamp&, const FileStamp&) = default;
};

struct SkippedFile {
    std::string path;
    std::string reason;
};

struct FolderListing {
    /// In order of path.
    std::vector<FileStamp> files;
    /// Sub-folders and files that could not be looked at.
    std::vector<SkippedFile> unreadable;
};

/// The extensions, in lower case and without the dot, that mark a file as a photo.
[[nodiscard]] const std::vector<std::string>& photoExtensions();

/// Lists the photos under `folder`. It follows links, visits no folder twice, and passes over
/// hidden names and the folders that systems keep thumbnails and trash in. Throws Error if `folder`
/// itself cannot be read.
[[nodiscard]] FolderListing scanFolder(const std::filesystem::path& folder, Job& job);

} // namespace semblance
