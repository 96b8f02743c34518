#pragma once

#include <cstdint>
#include <filesystem>

namespace semblance {

/// How a path leads to its file. All is 0 if it leads to none.
struct FileLinks {
    std::uint64_t device = 0;
    std::uint64_t inode = 0;
    /// The symbolic links on the way, not counting those to folders.
    int hops = 0;
    /// How many hard links the file has.
    std::uint64_t names = 0;
    std::int64_t bytes = 0;

    [[nodiscard]] static FileLinks of(const std::filesystem::path& path);

    [[nodiscard]] bool isSameFileAs(const FileLinks& other) const {
        return device == other.device && inode == other.inode;
    }
    [[nodiscard]] bool takesSpace() const { return hops == 0 && names <= 1; }
};

/// Whether `path` would lead nowhere once `other` is moved.
[[nodiscard]] bool isReachedThrough(const std::filesystem::path& path,
                                    const std::filesystem::path& other);

} // namespace semblance
