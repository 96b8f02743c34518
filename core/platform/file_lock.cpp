#include "core/platform/file_lock.h"

#include "core/base/error.h"
#include "core/base/translate.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <cerrno>
#include <system_error>

namespace semblance {

FileLock::FileLock(const std::filesystem::path& file)
    : file_(fdopen(open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR), "r+"),
            std::fclose) {
    if (!file_) {
        file_.reset(std::fopen(file.c_str(), "re"));
    }
}

void FileLock::release() {
    if (file_) {
        flock(fileno(file_.get()), LOCK_UN);
    }
}

bool FileLock::lock(Kind kind, int flags) {
    if (!file_ ||
        flock(fileno(file_.get()), (kind == Kind::Shared ? LOCK_SH : LOCK_EX) | flags) == 0) {
        return true;
    }
    if (errno != EWOULDBLOCK && errno != EINTR) {
        throw Error(
            translate("cannot lock the library: {}", std::generic_category().message(errno)));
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
