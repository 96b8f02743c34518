#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace semblance {

using FolderId = std::int64_t;

/// A place that the person added to a library.
struct Folder {
    FolderId id = 0;
    /// Canonical.
    std::filesystem::path path;
    /// Other libraries that have some of its photos, until their work and picks are taken over.
    std::vector<std::filesystem::path> sources;

    friend bool operator==(const Folder&, const Folder&) = default;
};

/// Whether `path` is `folder` or lies in it. Both are canonical.
[[nodiscard]] bool liesIn(const std::filesystem::path& path, const std::filesystem::path& folder);

/// A library's folders, seen from the one that it was opened by: its home. The path of a file in
/// the home is relative to that, and any other is absolute, so `home() / path` is always the file.
class PhotoFolders {
public:
    PhotoFolders() = default;
    /// The home comes first.
    explicit PhotoFolders(std::vector<Folder> folders) : folders_(std::move(folders)) {}

    [[nodiscard]] const std::vector<Folder>& all() const { return folders_; }
    [[nodiscard]] const std::filesystem::path& home() const { return folders_.front().path; }
    /// Null if there is none.
    [[nodiscard]] const Folder* find(FolderId id) const;

    /// The path of a folder itself, which for the home is empty.
    [[nodiscard]] std::string topOf(const Folder& folder) const;
    [[nodiscard]] std::string pathOf(const Folder& folder, std::string inside) const;

    struct Location {
        const Folder* folder = nullptr;
        std::string_view inside;
    };
    /// The reverse of pathOf(). The folder is null if none holds the path.
    [[nodiscard]] Location locate(std::string_view path) const;

    friend bool operator==(const PhotoFolders&, const PhotoFolders&) = default;

private:
    std::vector<Folder> folders_{Folder()};
};

} // namespace semblance
