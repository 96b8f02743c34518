#include "core/store/update_lock.h"

#include "core/base/translate.h"
#include "core/store/library_files.h"

#include <thread>

namespace semblance {

UpdateLock::UpdateLock(const std::filesystem::path& libraryFolder)
    : lock_(libraryFolder / updateLockName) {}

bool UpdateLock::tryAcquire() {
    return lock_.tryAcquire(FileLock::Kind::Exclusive);
}

void UpdateLock::acquire(Job& job) {
    if (tryAcquire()) {
        return;
    }
    job.notify(translate("another program is changing this library; waiting for it to finish"));
    job.begin(translate("Waiting for other work on this library"));
    while (!tryAcquire()) {
        job.checkpoint();
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
    }
}

} // namespace semblance
