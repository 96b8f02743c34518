#include "core/library/writer_lock.h"

#include "core/base/error.h"

#include <fmt/core.h>
#include <sys/file.h>

#include <cerrno>
#include <thread>

namespace semblance {

WriterLock::WriterLock(const std::filesystem::path& libraryFolder)
    : file_(std::fopen((libraryFolder / "writer.lock").c_str(), "ae"), std::fclose) {
    if (!file_) {
        const std::string cause = std::generic_category().message(errno);
        throw Error(fmt::format("cannot write in {}: {}", libraryFolder.string(), cause));
    }
}

bool WriterLock::tryAcquire() {
    if (flock(fileno(file_.get()), LOCK_EX | LOCK_NB) == 0) {
        return true;
    }
    if (errno != EWOULDBLOCK) {
        throw Error("cannot lock the library: " + std::generic_category().message(errno));
    }
    return false;
}

void WriterLock::acquire(Job& job) {
    if (tryAcquire()) {
        return;
    }
    job.begin("Waiting for other work on this library");
    while (!tryAcquire()) {
        job.checkpoint();
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
    }
}

} // namespace semblance
