#include "core/platform/trash.h"

#include "core/base/error.h"
#include "core/base/translate.h"
#include "core/platform/directory.h"
#include "core/platform/user_folders.h"

#include <fcntl.h>
#include <fmt/chrono.h>
#include <sys/stat.h>
#include <unistd.h>

namespace semblance {

namespace {

namespace fs = std::filesystem;

/// Of the nearest thing at or above the path that is there.
std::int64_t mountAt(fs::path path) {
    for (std::error_code unknown; !exists(path, unknown) && path.has_relative_path();) {
        path = path.parent_path();
    }
    return mountOf(path);
}

fs::path homeTrash() {
    return userDataFolder().parent_path() / "Trash";
}

fs::path withRealFolder(const fs::path& file) {
    std::error_code unknown;
    const fs::path folder = fs::canonical(file.parent_path(), unknown);
    if (unknown) {
        throw Error(unknown.message());
    }
    return folder / file.filename();
}

fs::path mountPointOf(const fs::path& file) {
    fs::path top = file.parent_path();
    while (top.has_relative_path() && mountAt(top.parent_path()) == mountAt(top)) {
        top = top.parent_path();
    }
    return top;
}

bool makeOwnFolder(const fs::path& folder) {
    struct stat status{};
    mkdir(folder.c_str(), S_IRWXU);
    return lstat(folder.c_str(), &status) == 0 && S_ISDIR(status.st_mode) &&
           access(folder.c_str(), W_OK) == 0;
}

bool makeTrash(const fs::path& trash) {
    return makeOwnFolder(trash) && makeOwnFolder(trash / "files") && makeOwnFolder(trash / "info");
}

std::string recordOf(const fs::path& original) {
    std::string record = "[Trash Info]\nPath=";
    for (const unsigned char byte : original.native()) {
        const bool plain =
            byte < 0x80 &&
            (std::isalnum(byte) != 0 ||
             std::string_view("/-_.~").find(static_cast<char>(byte)) != std::string_view::npos);
        record += plain ? std::string(1, static_cast<char>(byte)) : fmt::format("%{:02X}", byte);
    }
    std::tm clock{};
    const std::time_t now = std::time(nullptr);
    localtime_r(&now, &clock);
    return record + fmt::format("\nDeletionDate={:%Y-%m-%dT%H:%M:%S}\n", clock);
}

fs::path recordFileOf(const fs::path& inTrash) {
    return inTrash.parent_path().parent_path() / "info" /
           (inTrash.filename().native() + ".trashinfo");
}

/// Returns errno, or 0.
int renameWithoutReplacing(const fs::path& from, const fs::path& to) {
    if (renameat2(AT_FDCWD, from.c_str(), AT_FDCWD, to.c_str(), RENAME_NOREPLACE) == 0) {
        return 0;
    }
    // NFS and some others know no such flag.
    if (struct stat status{}; errno == EINVAL) {
        if (lstat(to.c_str(), &status) == 0) {
            return EEXIST;
        }
        return std::rename(from.c_str(), to.c_str()) == 0 ? 0 : errno;
    }
    return errno;
}

} // namespace

fs::path trashFor(const fs::path& file) {
    const fs::path real = withRealFolder(file);
    std::vector<fs::path> choices{homeTrash()};
    if (std::error_code unknown; mountAt(homeTrash()) == mountAt(real.parent_path())) {
        create_directories(homeTrash().parent_path(), unknown);
    } else {
        const fs::path top = mountPointOf(real);
        choices = {top / fmt::format(".Trash-{}", getuid())};
        if (const fs::file_status shared = symlink_status(top / ".Trash", unknown);
            is_directory(shared) &&
            (shared.permissions() & fs::perms::sticky_bit) != fs::perms::none) {
            choices.insert(choices.begin(), top / ".Trash" / std::to_string(getuid()));
        }
    }
    if (const auto usable = std::ranges::find_if(choices, makeTrash); usable != choices.end()) {
        return *usable;
    }
    throw Error(
        translate("its drive has no trash, and {} cannot be made", choices.back().string()));
}

TrashedFile moveToTrash(const fs::path& file) {
    // Leaves room for a number and the record's extension.
    constexpr std::size_t longestStem = 200;
    const fs::path real = withRealFolder(file);
    const fs::path trash = trashFor(real);
    // A drive's own trash has to hold wherever the drive is mounted.
    const std::string record =
        recordOf(trash == homeTrash() ? real : real.lexically_relative(mountPointOf(real)));
    for (int attempt = 1;; ++attempt) {
        const fs::path inTrash =
            trash / "files" /
            (real.stem().native().substr(0, longestStem) +
             (attempt > 1 ? fmt::format(".{}", attempt) : "") + real.extension().native());
        // Making the record claims the name, and comes first so that no file is ever without one.
        const fs::path recordFile = recordFileOf(inTrash);
        const int out =
            open(recordFile.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);
        int error = errno;
        if (out >= 0) {
            errno = ENOSPC;
            const bool written =
                write(out, record.data(), record.size()) == std::ssize(record) && fsync(out) == 0;
            error = written ? renameWithoutReplacing(real, inTrash) : errno;
            close(out);
            if (error == 0) {
                return {real, inTrash};
            }
            unlink(recordFile.c_str());
        }
        if (error == EXDEV) {
            throw Error(translate("it lies in another subvolume than the trash, {}, and could "
                                  "only be copied there",
                                  trash.string()));
        }
        if (error != EEXIST) {
            throw Error(std::generic_category().message(error));
        }
    }
}

void restoreFromTrash(const TrashedFile& file) {
    std::error_code unknown;
    create_directories(file.original.parent_path(), unknown);
    if (const int error = renameWithoutReplacing(file.inTrash, file.original); error != 0) {
        throw Error(error == EEXIST
                        ? translate("another file has taken its place, so it stays in the trash")
                        : translate("it cannot be taken out of the trash: {}",
                                    std::generic_category().message(error)));
    }
    remove(recordFileOf(file.inTrash), unknown);
}

} // namespace semblance
