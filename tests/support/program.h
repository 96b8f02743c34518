#pragma once

#include "tests/support/temporary_folder.h"

#include <nlohmann/json.hpp>
#include <sys/types.h>

// Runs the built program, which only tests/app is sure to find. Arguments are bytes, which
// QProcess cannot pass.
namespace semblance::test {

using Arguments = std::vector<std::string>;

struct Outcome {
    /// As a shell gives it: 128 + n after signal n.
    int exitCode = 0;
    std::string output;
    std::string errors;

    /// Throws, with what the program said, unless it succeeded and printed one JSON value.
    [[nodiscard]] nlohmann::json json() const;
};

class RunningProgram {
public:
    /// `wrapper` is a command that runs the rest of its arguments, such as `env NAME=VALUE`.
    explicit RunningProgram(const Arguments& arguments, Arguments wrapper = {});
    RunningProgram(const RunningProgram&) = delete;
    RunningProgram& operator=(const RunningProgram&) = delete;
    /// Kills it if it still runs.
    ~RunningProgram();

    void send(int signal) const;
    /// Waits until it has written `text` to standard error; false if it ends first.
    [[nodiscard]] bool awaitMessage(std::string_view text);
    Outcome wait();

private:
    bool reap(int options);

    TemporaryFolder streams_;
    pid_t process_ = 0;
    int status_ = 0;
};

Outcome runProgram(const Arguments& arguments);

/// `arguments` followed by `--set` for each of smallAssignments().
[[nodiscard]] Arguments withSmallModel(Arguments arguments);

} // namespace semblance::test
