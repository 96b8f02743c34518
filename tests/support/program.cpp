#include "tests/support/program.h"

#include "tests/support/photos.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <fstream>
#include <thread>

namespace semblance::test {
namespace {

std::string textOf(const std::filesystem::path& file) {
    std::ifstream in(file, std::ios::binary);
    return {std::istreambuf_iterator<char>(in), {}};
}

} // namespace

nlohmann::json Outcome::json() const {
    if (exitCode != 0) {
        throw std::runtime_error(fmt::format("exit code {}: {}", exitCode, errors));
    }
    return nlohmann::json::parse(output);
}

RunningProgram::RunningProgram(const Arguments& arguments, Arguments wrapper) {
    Arguments command = std::move(wrapper);
    command.emplace_back(SEMBLANCE_PROGRAM);
    command.insert(command.end(), arguments.begin(), arguments.end());
    std::vector<char*> argv(command.size() + 1);
    std::ranges::transform(command, argv.begin(), [](std::string& word) { return word.data(); });

    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    // On a terminal it would ask questions.
    posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, (streams_ / "output").c_str(),
                                     O_WRONLY | O_CREAT, S_IRUSR | S_IWUSR);
    posix_spawn_file_actions_addopen(&files, STDERR_FILENO, (streams_ / "errors").c_str(),
                                     O_WRONLY | O_CREAT, S_IRUSR | S_IWUSR);
    const int error = posix_spawnp(&process_, argv[0], &files, nullptr, argv.data(), environ);
    posix_spawn_file_actions_destroy(&files);
    if (error != 0) {
        throw std::system_error(error, std::generic_category(), command.front());
    }
}

RunningProgram::~RunningProgram() {
    send(SIGKILL);
    reap(0);
}

void RunningProgram::send(int signal) const {
    if (process_ != 0) {
        kill(process_, signal);
    }
}

bool RunningProgram::reap(int options) {
    if (process_ != 0 && waitpid(process_, &status_, options) == process_) {
        process_ = 0;
    }
    return process_ == 0;
}

bool RunningProgram::awaitMessage(std::string_view text) {
    while (true) {
        const bool ended = reap(WNOHANG);
        const bool written = textOf(streams_ / "errors").find(text) != std::string::npos;
        if (written || ended) {
            return written;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
}

Outcome RunningProgram::wait() {
    reap(0);
    return {.exitCode = WIFEXITED(status_) ? WEXITSTATUS(status_) : 128 + WTERMSIG(status_),
            .output = textOf(streams_ / "output"),
            .errors = textOf(streams_ / "errors")};
}

Outcome runProgram(const Arguments& arguments) {
    return RunningProgram(arguments).wait();
}

Arguments withSmallModel(Arguments arguments) {
    for (const std::string& assignment : smallAssignments()) {
        arguments.insert(arguments.end(), {"--set", assignment});
    }
    return arguments;
}

} // namespace semblance::test
