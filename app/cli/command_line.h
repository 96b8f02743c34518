#pragma once

#include "app/cli/values.h"
#include "core/base/job.h"

#include <CLI/CLI.hpp>

#include <filesystem>
#include <map>

namespace semblance::cli {

/// What every command takes.
struct CommonArguments {
    std::filesystem::path folder;
    std::optional<std::filesystem::path> library;
    bool json = false;
};

/// A command for the same folder and library, in backticks, for a person to type.
[[nodiscard]] std::string commandFor(std::string_view name, const CommonArguments& common,
                                     std::string_view options = {});

/// Parses the arguments and runs the command that they name, or else the window.
class CommandLine {
public:
    using Command = std::function<void(const CommonArguments&, Job&)>;

    CommandLine();

    /// Declares a command with FOLDER, `--library` and `--json`, for the caller to add options to.
    CLI::App& addCommand(const std::string& name, const std::string& purpose,
                         const Command& command);
    CLI::App& addCommandWithoutFolder(const std::string& name, const std::string& purpose,
                                      const Command& command);

    /// Returns the exit code. Throws UsageError for wrong arguments.
    int run(int argc, char** argv);

private:
    CLI::Option* addLibraryOption(CLI::App& app);
    /// Returns the exit code.
    int runCommand();
    void runMendingTheCache(Job& job);

    CLI::App app_;
    std::map<const CLI::App*, Command> commands_;
    /// The one that is run.
    Command command_;
    CommonArguments common_;
    std::vector<std::string> windowPaths_;
    bool sample_ = false;
    bool version_ = false;
};

} // namespace semblance::cli
