#pragma once

#include "core/base/bytes.h"
#include "core/base/job.h"

#include <sys/types.h>
#include <variant>

namespace semblance {

/// Why a decoder gave no answer.
struct DecoderEnd {
    enum class Cause : std::uint8_t { Crash, TooSlow, Outside };
    Cause cause = Cause::Crash;
    /// To follow a file's name.
    std::string reason;
};

using DecoderAnswer = std::variant<Bytes, DecoderEnd>;

/// A copy of this program that reads photos on request, so that a file that crashes or hangs a
/// decoder takes only that process with it, and a stop need not wait for a decoder.
class DecoderProcess {
public:
    /// What such a process finds in its argv[0].
    static constexpr const char* name = "semblance-decoder";

    /// Gives the calling process the name that process lists show.
    static void takeName(const char* processName);
    /// The life of such a process: answers requests until its parent hangs up.
    [[noreturn]] static void serve(Bytes (*answer)(ByteView));

    /// For such a process that talks with its parent in a way of its own. One thread may listen
    /// while another tells. Once the parent has hung up, listening ends the process.
    [[nodiscard]] static Bytes listenToParent();
    static void tellParent(ByteView message);

    /// Throws Error if the system starts no process.
    explicit DecoderProcess(const char* processName = name);
    DecoderProcess(const DecoderProcess&) = delete;
    DecoderProcess& operator=(const DecoderProcess&) = delete;
    ~DecoderProcess();

    [[nodiscard]] DecoderAnswer ask(ByteView request, const Job& job);
    [[nodiscard]] bool alive() const { return process_ != 0; }

    /// Sends a short message, unless that would have to wait. Returns whether it has.
    [[nodiscard]] bool offer(ByteView message) const;
    /// Waits for the next message. `meanwhile` is called at least every 20 ms, and may throw.
    [[nodiscard]] DecoderAnswer listen(const std::function<void()>& meanwhile);

private:
    /// Returns its wait status.
    int end();

    pid_t process_ = 0;
    int socket_ = -1;
    bool greeted_ = false;
};

} // namespace semblance
