#include "core/platform/directory.h"

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <fstream>

namespace semblance {
namespace {

/// Unsigned, so that a date past the year 2262 wraps round instead of overflowing.
std::int64_t nanosecondsOf(timespec time) {
    return static_cast<std::int64_t>(static_cast<std::uint64_t>(time.tv_sec) * 1'000'000'000 +
                                     time.tv_nsec);
}

std::filesystem::file_type typeOfEntry(int type) {
    using enum std::filesystem::file_type;
    switch (type) {
    case DT_REG:
        return regular;
    case DT_DIR:
        return directory;
    case DT_LNK:
        return symlink;
    default:
        return unknown;
    }
}

DirectoryIdentity identityOf(const struct stat& status) {
    return {static_cast<std::int64_t>(status.st_dev), static_cast<std::int64_t>(status.st_ino)};
}

} // namespace

std::int64_t mountOf(const std::filesystem::path& path) {
    const int file = open(path.c_str(), O_PATH | O_CLOEXEC);
    std::ifstream fields("/proc/self/fdinfo/" + std::to_string(file));
    std::int64_t mount = -1;
    for (std::string word; fields >> word && word != "mnt_id:";) {
    }
    fields >> mount;
    close(file);
    return mount;
}

std::optional<DirectoryIdentity> identityOfDirectory(const std::filesystem::path& path) {
    struct stat status{};
    return stat(path.c_str(), &status) == 0 && S_ISDIR(status.st_mode)
               ? std::optional(identityOf(status))
               : std::nullopt;
}

std::optional<FileTime> creationTimeOf(const std::filesystem::path& path) {
    struct statx status{};
    if (statx(AT_FDCWD, path.c_str(), 0, STATX_BTIME, &status) != 0 ||
        (status.stx_mask & STATX_BTIME) == 0) {
        return std::nullopt;
    }
    return FileTime(std::chrono::nanoseconds(
        nanosecondsOf({status.stx_btime.tv_sec, status.stx_btime.tv_nsec})));
}

void DirectorySet::Member::resolve() {
    if (struct stat status{}; mount == 0 && stat(path.c_str(), &status) == 0) {
        std::error_code gone;
        path = canonical(path, gone);
        mount = mountOf(path);
        changed = nanosecondsOf(status.st_ctim);
    }
}

bool DirectorySet::insert(const std::filesystem::path& path, DirectoryIdentity identity) {
    const bool isNew = !contains(path, identity);
    if (isNew) {
        members_.emplace(identity, Member{path});
    }
    return isNew;
}

bool DirectorySet::contains(const std::filesystem::path& path, DirectoryIdentity identity) {
    const auto [first, end] = members_.equal_range(identity);
    return std::any_of(first, end, [wanted = Member{path}](auto& entry) mutable {
        Member& known = entry.second;
        known.resolve();
        wanted.resolve();
        // Within one mount, a directory has one path.
        return known.path.native() == wanted.path.native() ||
               (known.mount != wanted.mount && known.changed == wanted.changed);
    });
}

Directory::Directory(const std::filesystem::path& path, std::error_code& error)
    : handle_(opendir(path.c_str()), [](void* open) { closedir(static_cast<DIR*>(open)); }) {
    error.assign(handle_ ? 0 : errno, std::generic_category());
}

std::optional<Directory::Entry> Directory::next(std::error_code& error) {
    errno = 0;
    while (const dirent* entry = readdir(static_cast<DIR*>(handle_.get()))) {
        if (const std::string_view name = entry->d_name; name != "." && name != "..") {
            return Entry{entry->d_name, typeOfEntry(entry->d_type)};
        }
    }
    error.assign(errno, std::generic_category());
    return std::nullopt;
}

FileStatus Directory::statusOf(const char* name, std::error_code& error) const {
    struct stat status{};
    const bool found = fstatat(dirfd(static_cast<DIR*>(handle_.get())), name, &status, 0) == 0;
    error.assign(found ? 0 : errno, std::generic_category());
    return {typeOfEntry(IFTODT(status.st_mode)), status.st_size, nanosecondsOf(status.st_mtim),
            identityOf(status)};
}

} // namespace semblance
