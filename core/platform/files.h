#pragma once

#include <cstdio>
#include <filesystem>
#include <set>

namespace semblance {

/// Returns once the disk has a file's content, or a directory's names. Throws Error.
void flushToDisk(const std::filesystem::path& path);

/// Takes a file or a folder away from other users, where its file system knows of users.
void makePrivate(const std::filesystem::path& path);

/// The comment, tags and rating that a file manager has put in a file's extended attributes, each
/// as NAME=VALUE.
[[nodiscard]] std::set<std::string> desktopNotesOn(const std::filesystem::path& file);

[[nodiscard]] bool isTerminal(std::FILE* stream);

/// Makes a file that may grow no further an error to report, like a full disk.
void outliveFileSizeLimit();

/// A private folder among the system's temporary files, which goes with this object.
class ScratchFolder {
public:
    /// Throws Error.
    ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
};

} // namespace semblance
