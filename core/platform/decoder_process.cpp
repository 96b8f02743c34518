#include "core/platform/decoder_process.h"

#include "core/base/causes.h"
#include "core/base/error.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <spawn.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstring>
#include <utility>

namespace semblance {
namespace {

/// Processor time for one file. Waiting for a slow disk does not count.
constexpr int mostDecodingSeconds = 120;
/// The pixels of the largest photo fit.
constexpr std::uint32_t longestMessage = 1'600'000'000;

/// A message is its length and then its bytes. A failure shows when the answer does not come.
void sendMessage(int socket, ByteView message) {
    const auto length = static_cast<std::uint32_t>(message.size());
    for (ByteView rest :
         {ByteView(reinterpret_cast<const std::uint8_t*>(&length), sizeof length), message}) {
        while (!rest.empty()) {
            const ssize_t sent = send(socket, rest.data(), rest.size(), MSG_NOSIGNAL);
            if (sent < 0 && errno != EINTR) {
                return;
            }
            rest = rest.subspan(std::max<ssize_t>(sent, 0));
        }
    }
}

bool receiveAll(int socket, std::span<std::uint8_t> rest, const std::function<void()>& meanwhile) {
    while (!rest.empty()) {
        meanwhile();
        if (pollfd ready{.fd = socket, .events = POLLIN}; poll(&ready, 1, 20) > 0) {
            const ssize_t received = recv(socket, rest.data(), rest.size(), 0);
            if (received <= 0) {
                return false;
            }
            rest = rest.subspan(received);
        }
    }
    return true;
}

/// Absent once the other side is gone.
std::optional<Bytes> receiveMessage(int socket, const std::function<void()>& meanwhile) {
    std::uint32_t length = 0;
    if (!receiveAll(socket, {reinterpret_cast<std::uint8_t*>(&length), sizeof length}, meanwhile) ||
        length > longestMessage) {
        return std::nullopt;
    }
    Bytes message(length);
    return receiveAll(socket, message, meanwhile) ? std::optional(std::move(message))
                                                  : std::nullopt;
}

std::string describeEnd(int status) {
    return WIFSIGNALED(status) ? strsignal(WTERMSIG(status))
                               : fmt::format(causes::exitCode, WEXITSTATUS(status));
}

bool endedItself(int status) {
    constexpr std::array faults{SIGSEGV, SIGBUS, SIGABRT, SIGFPE, SIGILL, SIGTRAP};
    return !WIFSIGNALED(status) || std::ranges::count(faults, WTERMSIG(status)) > 0;
}

Error cannotStartDecoder(const std::string& cause) {
    return Error{translate("cannot start a process to decode photos in: {}", cause)};
}

} // namespace

void DecoderProcess::takeName(const char* processName) {
    prctl(PR_SET_NAME, processName);
}

void DecoderProcess::serve(Bytes (*answer)(ByteView)) {
    takeName(name);
    // The archive's launcher cannot set these itself: they would mislead the programs that photos
    // are opened in.
    for (const std::string variable : {"GDK_PIXBUF_MODULE_FILE", "VIPSHOME"}) {
        if (const char* value = std::getenv(("SEMBLANCE_" + variable).c_str())) {
            setenv(variable.c_str(), value, 1);
        }
    }
    tellParent({});
    while (true) {
        const Bytes request = listenToParent();
        const itimerval limit{.it_value = {.tv_sec = mostDecodingSeconds}};
        setitimer(ITIMER_PROF, &limit, nullptr);
        tellParent(answer(request));
    }
}

Bytes DecoderProcess::listenToParent() {
    std::optional<Bytes> message = receiveMessage(STDIN_FILENO, [] {});
    if (!message) {
        _exit(0);
    }
    return std::move(*message);
}

void DecoderProcess::tellParent(ByteView message) {
    sendMessage(STDIN_FILENO, message);
}

DecoderProcess::DecoderProcess(const char* processName) {
    std::array<int, 2> sockets{};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, sockets.data()) != 0) {
        throw cannotStartDecoder(std::generic_category().message(errno));
    }
    posix_spawn_file_actions_t streams;
    posix_spawn_file_actions_init(&streams);
    posix_spawn_file_actions_adddup2(&streams, sockets[1], STDIN_FILENO);
    // What a decoder prints must not end up among a command's results.
    posix_spawn_file_actions_addopen(&streams, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    const std::array<char*, 2> arguments{const_cast<char*>(processName), nullptr};
    const int error =
        posix_spawn(&process_, "/proc/self/exe", &streams, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&streams);
    close(sockets[1]);
    socket_ = sockets[0];
    if (error != 0) {
        close(socket_);
        throw cannotStartDecoder(std::generic_category().message(error));
    }
}

DecoderProcess::~DecoderProcess() {
    if (alive()) {
        end();
    }
    close(socket_);
}

int DecoderProcess::end() {
    int status = 0;
    kill(process_, SIGKILL); // One that is already dying keeps its own status.
    waitpid(std::exchange(process_, 0), &status, 0);
    return status;
}

DecoderAnswer DecoderProcess::ask(ByteView request, const Job& job) {
    const auto checkpoint = [&] { job.checkpoint(); };
    greeted_ = greeted_ || receiveMessage(socket_, checkpoint);
    sendMessage(socket_, request);
    return listen(checkpoint);
}

bool DecoderProcess::offer(ByteView message) const {
    if (pollfd room{.fd = socket_, .events = POLLOUT}; poll(&room, 1, 0) <= 0) {
        return false;
    }
    sendMessage(socket_, message);
    return true;
}

DecoderAnswer DecoderProcess::listen(const std::function<void()>& meanwhile) {
    if (std::optional<Bytes> answer = receiveMessage(socket_, meanwhile)) {
        greeted_ = true;
        return std::move(*answer);
    }
    const int status = end();
    if (!greeted_ && endedItself(status)) {
        throw cannotStartDecoder(describeEnd(status));
    }
    using enum DecoderEnd::Cause;
    if (WIFSIGNALED(status) && WTERMSIG(status) == SIGPROF) {
        return DecoderEnd{TooSlow, fmt::format(causes::slowDecoder, mostDecodingSeconds)};
    }
    if (endedItself(status)) {
        return DecoderEnd{Crash, fmt::format(causes::crashedDecoder, describeEnd(status))};
    }
    return DecoderEnd{Outside, fmt::format(causes::stoppedDecoder, describeEnd(status))};
}

} // namespace semblance
