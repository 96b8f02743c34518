#pragma once

#include <chrono>
#include <compare>
#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <system_error>

namespace semblance {

using FileTime = std::chrono::sys_time<std::chrono::nanoseconds>;

/// A directory's numbers, which outlast a new name. Two directories may have the same: NFS gives
/// all subvolumes of a btrfs one device, and each counts its inodes anew.
struct DirectoryIdentity {
    std::int64_t device = 0;
    std::int64_t inode = 0;

    friend std::strong_ordering operator<=>(DirectoryIdentity, DirectoryIdentity) = default;
};

/// Absent if there is no directory there.
[[nodiscard]] std::optional<DirectoryIdentity>
identityOfDirectory(const std::filesystem::path& path);

/// Absent where the file system does not say. A new directory may get the numbers of a deleted one,
/// and then only this tells them apart.
[[nodiscard]] std::optional<FileTime> creationTimeOf(const std::filesystem::path& path);

/// The number of the mount that a path is in, or a negative one if that is not known. A device's
/// number does not tell: a bind mount keeps it, and each subvolume of a btrfs has its own.
[[nodiscard]] std::int64_t mountOf(const std::filesystem::path& path);

/// Knows a directory again through a link or a second mount, and tells it from another with its
/// numbers.
class DirectorySet {
public:
    /// Returns whether it is new.
    bool insert(const std::filesystem::path& path, DirectoryIdentity identity);
    [[nodiscard]] bool contains(const std::filesystem::path& path, DirectoryIdentity identity);

private:
    struct Member {
        std::filesystem::path path;
        /// Zero until it is needed, and only then is the path canonical.
        std::int64_t mount = 0;
        std::int64_t changed = 0;

        void resolve();
    };
    std::multimap<DirectoryIdentity, Member> members_;
};

/// What a name leads to, at the end of any links.
struct FileStatus {
    std::filesystem::file_type type = std::filesystem::file_type::none;
    std::int64_t bytes = 0;
    /// Nanoseconds since 1970.
    std::int64_t modified = 0;
    DirectoryIdentity identity;
};

/// An open directory. It looks at its files in a fraction of the time that their paths take.
class Directory {
public:
    struct Entry {
        /// Good until the next one is read.
        const char* name = nullptr;
        /// Of a link itself; unknown where the file system does not say.
        std::filesystem::file_type type = std::filesystem::file_type::unknown;
    };

    /// Of no use if it sets `error`.
    Directory(const std::filesystem::path& path, std::error_code& error);

    /// Absent at the end, or if it sets `error`.
    [[nodiscard]] std::optional<Entry> next(std::error_code& error);
    [[nodiscard]] FileStatus statusOf(const char* name, std::error_code& error) const;

private:
    std::unique_ptr<void, void (*)(void*)> handle_;
};

} // namespace semblance
