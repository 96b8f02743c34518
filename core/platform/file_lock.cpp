#include "core/platform/file_lock.h"

#include "core/base/error.h"

#include <fmt/core.h>
#include <sys/file.h>

#include <cerrno>

namespace semblance {

FileLock::FileLock(const std::filesystem::path& file)
    : file_(std::fopen(file.c_str(), "a+e"), std::fclose) {
    if (!file_) {
        const std::string cause = std::generic_category().message(errno);
        throw Error(fmt::format("cannot write in {}: {}", file.parent_path().string(), cause));
    }
}

bool FileLock::lock(Kind kind, int flags) {
    if (flock(fileno(file_.get()), (kind == Kind::Shared ? LOCK_SH : LOCK_EX) | flags) == 0) {
        return true;
    }
    if (errno != EWOULDBLOCK && errno != EINTR) {
        throw Error("cannot lock the library: " + std::generic_category().message(errno));
    }
    return false;
}

bool FileLock::tryAcquire(Kind kind) {
    return lock(kind, LOCK_NB);
}

void FileLock::acquire(Kind kind) {
    while (!lock(kind, 0)) {
    }
}

} // namespace semblance
