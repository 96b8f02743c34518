#include "core/platform/files.h"

#include "core/base/error.h"
#include "core/base/translate.h"

#include <csignal>
#include <fcntl.h>
#include <fmt/format.h>
#include <sys/xattr.h>
#include <unistd.h>

namespace semblance {

void flushToDisk(const std::filesystem::path& path) {
    const int file = open(path.c_str(), O_RDONLY | O_CLOEXEC);
    // EINVAL is from a file system that has no such thing for directories.
    const int error = file >= 0 && (fsync(file) == 0 || errno == EINVAL) ? 0 : errno;
    close(file);
    if (error != 0) {
        throw Error(translate("cannot write {}: {}", path.string(),
                              std::generic_category().message(error)));
    }
}

void makePrivate(const std::filesystem::path& path) {
    namespace fs = std::filesystem;
    std::error_code hasNoOwners;
    permissions(path, fs::perms::group_all | fs::perms::others_all, fs::perm_options::remove,
                hasNoOwners);
}

std::set<std::string> desktopNotesOn(const std::filesystem::path& file) {
    std::set<std::string> notes;
    for (const std::string name : {"user.xdg.comment", "user.xdg.tags", "user.baloo.rating"}) {
        std::string value(std::max<ssize_t>(0, getxattr(file.c_str(), name.c_str(), nullptr, 0)),
                          ' ');
        if (!value.empty() &&
            getxattr(file.c_str(), name.c_str(), value.data(), value.size()) > 0) {
            notes.insert(fmt::format("{}={}", name, value));
        }
    }
    return notes;
}

bool isTerminal(std::FILE* stream) {
    return isatty(fileno(stream)) != 0;
}

void outliveFileSizeLimit() {
    std::signal(SIGXFSZ, SIG_IGN);
}

ScratchFolder::ScratchFolder() {
    std::error_code unknown;
    std::string name = std::filesystem::temp_directory_path(unknown) / "semblance-XXXXXX";
    if (unknown || mkdtemp(name.data()) == nullptr) {
        throw Error(translate("cannot make a temporary folder: {}",
                              std::generic_category().message(errno)));
    }
    path_ = name;
}

ScratchFolder::~ScratchFolder() {
    std::error_code left;
    remove_all(path_, left);
}

} // namespace semblance
