#pragma once

#include "core/base/job.h"
#include "core/media/ignore_list.h"

#include <cstdint>
#include <filesystem>
#include <map>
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

/// A folder as the system knows it, whatever it is called.
struct FolderIdentity {
    std::int64_t device = 0;
    std::int64_t inode = 0;

    friend std::strong_ordering operator<=>(FolderIdentity, FolderIdentity) = default;
};

/// By relative path, which is empty for the photo folder itself.
using Folders = std::map<std::string, FolderIdentity>;

struct FolderListing {
    /// In order of path.
    std::vector<FileStamp> files;
    /// Sub-folders and files that could not be looked at.
    std::vector<SkippedFile> unreadable;
    /// Links that lead nowhere and are not named like photos.
    std::vector<std::string> brokenLinks;
    Folders folders;
};

/// The extensions, in lower case and without the dot, that mark a file as a photo.
[[nodiscard]] const std::vector<std::string>& photoExtensions();

/// Lists the photos under `folder`: files with one of those extensions, or with none and a
/// picture's first bytes. It follows links, but visits no folder twice and none above `folder`.
/// Throws Error if `folder` itself cannot be read.
[[nodiscard]] FolderListing scanFolder(const std::filesystem::path& folder, Job& job,
                                       const IgnoreList& ignored = {});

} // namespace semblance
