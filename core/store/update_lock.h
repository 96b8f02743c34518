#pragma once

#include "core/base/job.h"
#include "core/platform/file_lock.h"

namespace semblance {

/// The right to change a library's photos and models, which one thread of one process has at a
/// time. The system takes it back if the process dies.
class UpdateLock {
public:
    /// Not yet held.
    explicit UpdateLock(const std::filesystem::path& libraryFolder);

    [[nodiscard]] bool tryAcquire();
    /// Tells the job if it has to wait.
    void acquire(Job& job);

private:
    FileLock lock_;
};

} // namespace semblance
