#include "core/platform/file_links.h"

#include <algorithm>
#include <sys/stat.h>
#include <vector>

namespace semblance {

namespace {

/// The path, and each that a symbolic link then leads to.
std::vector<std::filesystem::path> hopsFrom(const std::filesystem::path& path) {
    constexpr std::size_t mostHops = 40;
    std::vector hops{path};
    for (std::error_code unknown; is_symlink(hops.back(), unknown) && hops.size() < mostHops;) {
        hops.push_back(hops.back().parent_path() / read_symlink(hops.back(), unknown));
    }
    return hops;
}

} // namespace

FileLinks FileLinks::of(const std::filesystem::path& path) {
    struct stat status{};
    if (stat(path.c_str(), &status) != 0) {
        return {};
    }
    return {status.st_dev, status.st_ino, static_cast<int>(hopsFrom(path).size()) - 1,
            status.st_nlink, status.st_size};
}

bool isReachedThrough(const std::filesystem::path& path, const std::filesystem::path& other) {
    return std::ranges::any_of(hopsFrom(path), [&](const std::filesystem::path& hop) {
        struct stat own{};
        struct stat moved{};
        std::error_code unknown;
        // One entry may have several paths: by links to folders, by mounts, or by its letter case.
        return lstat(hop.c_str(), &own) == 0 && lstat(other.c_str(), &moved) == 0 &&
               own.st_dev == moved.st_dev && own.st_ino == moved.st_ino &&
               (own.st_nlink < 2 ||
                (equivalent(hop.parent_path(), other.parent_path(), unknown) &&
                 strcasecmp(hop.filename().c_str(), other.filename().c_str()) == 0));
    });
}

} // namespace semblance
