#pragma once

#include "core/base/job.h"
#include "core/media/file_kinds.h"
#include "core/media/ignore_list.h"
#include "core/platform/directory.h"

#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace semblance {

/// A file as the folder lists it. While these fields stay the same, so does its content.
struct FileStamp {
    /// Relative to the folder that was scanned from, or else absolute; bytes, not necessarily
    /// UTF-8.
    std::string path;
    std::int64_t bytes = 0;
    /// Nanoseconds since 1970.
    std::int64_t modified = 0;

    friend bool operator==(const FileStamp&, const FileStamp&) = default;
};

struct SkippedFile {
    std::string path;
    std::string reason;

    friend bool operator==(const SkippedFile&, const SkippedFile&) = default;
};

/// By path.
using Directories = std::map<std::string, DirectoryIdentity>;

/// Paths of files, or of directories with all that they hold.
using Places = std::set<std::string, std::less<>>;

/// Whether `path` is `place` or lies in it. The empty place holds every relative path.
[[nodiscard]] bool placeHolds(std::string_view place, std::string_view path);
/// The place that holds a path directly.
[[nodiscard]] std::string_view placeAbove(std::string_view path);
/// What is left of it without that place.
[[nodiscard]] inline std::string_view lastPartOf(std::string_view path) {
    return path.substr(path.rfind('/') + 1);
}

/// How much a scan looks at.
struct ScanScope {
    /// The photo folder: empty for the one that is scanned from, and else absolute. Every path that
    /// is listed starts with it.
    std::string top;
    /// If there are any, only these.
    Places places;
    /// With `places`: the directories whose content is known. They are not gone into, unless they
    /// are among those.
    const Directories* known = nullptr;
    /// The canonical paths of other photo folders, into which no link is followed.
    std::vector<std::filesystem::path> elsewhere;
    /// Called with each directory just before it is read.
    std::function<void(const std::string&)> beforeReading;
};

struct FolderListing {
    /// In order of path.
    std::vector<FileStamp> files;
    /// The XMP and JSON files.
    std::vector<FileStamp> sidecars;
    /// The paths of all other files that are not ignored.
    std::vector<std::string> others;
    /// Sub-folders and files that could not be looked at.
    std::vector<SkippedFile> unreadable;
    /// Links that lead nowhere and are not named like photos.
    std::vector<std::string> brokenLinks;
    /// Those that were read.
    Directories directories;
    /// Those of them that are a photo folder, or on another device than their parent.
    Directories drives;
    /// Where the scan began, and the known directories that it did not go into.
    Places places;
    Places unentered;

    /// Whether a photo at `path` would have been listed.
    [[nodiscard]] bool covers(std::string_view path) const;
    /// Takes in the listing of another photo folder.
    void merge(FolderListing other);
};

/// Lists the photos and videos under `folder`: files with one of their extensions, or with none and
/// a picture's first bytes. It follows links, but visits no folder twice and none above `folder`.
/// Throws Error if `folder` itself cannot be read.
[[nodiscard]] FolderListing scanFolder(const std::filesystem::path& folder, Job& job,
                                       const IgnoreList& ignored = {}, const ScanScope& scope = {});

} // namespace semblance
