#pragma once

#include "core/base/job.h"
#include "core/media/read_photo.h"

#include <sys/types.h>

namespace semblance {

/// A copy of this program that reads photos on request, so that a file that crashes or hangs a
/// decoder takes only that process with it, and a stop need not wait for a decoder.
class DecoderProcess {
public:
    /// What such a process finds in its argv[0].
    static constexpr const char* name = "semblance-decoder";

    /// The life of such a process: answers requests until its parent hangs up.
    [[noreturn]] static void serve();

    /// Throws Error if the system starts no process.
    DecoderProcess();
    DecoderProcess(const DecoderProcess&) = delete;
    DecoderProcess& operator=(const DecoderProcess&) = delete;
    ~DecoderProcess();

    /// readPhoto(), with the death of the process as one more outcome. A file is blamed only if it
    /// was read alone, and never for a signal that came from outside.
    [[nodiscard]] ReadOutcome read(const std::filesystem::path& file, ReadMode mode,
                                   const Job& job);
    [[nodiscard]] bool alive() const { return process_ != 0; }

private:
    /// Returns its wait status.
    int end();

    pid_t process_ = 0;
    int socket_ = -1;
    bool greeted_ = false;
};

} // namespace semblance
