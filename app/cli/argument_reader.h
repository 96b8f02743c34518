#pragma once

#include <CLI/CLI.hpp>

#include <map>
#include <span>
#include <string>
#include <vector>

namespace semblance::cli {

/// Gives the typed words to the options that are declared in a CLI::App. CLI11's own parser is not
/// used, since what it accepts, and how it refuses, differs from one of its versions to the next.
class ArgumentReader {
public:
    /// The first word may name one of the program's commands. Throws UsageError if it is a bare
    /// word that names neither a command nor a file.
    ArgumentReader(CLI::App& program, std::span<const std::string> words);

    /// The program itself if no command was named.
    [[nodiscard]] const CLI::App& command() const { return *command_; }
    [[nodiscard]] bool asksForHelp() const;

    /// Fills the options' variables. Throws UsageError, which names the first mistake.
    void read();

private:
    struct Given {
        /// As it was typed, since a flag may have a name for its opposite too.
        std::string name;
        std::vector<std::string> values;
    };

    /// Null unless the word is one of the command's options, with or without "=VALUE".
    [[nodiscard]] CLI::Option* optionIn(const std::string& word) const;
    [[nodiscard]] std::string nextWord();
    void readFlag(const CLI::Option& flag, const std::string& word);
    void readValues(const CLI::Option& option, const std::string& word);
    void readArgument(const std::string& word);
    void checkCombination(const CLI::Option& option) const;
    void store(CLI::Option& option) const;
    [[noreturn]] void refuseOption(const std::string& word) const;
    [[noreturn]] void refuse(const std::string& cause) const;

    CLI::App* command_;
    /// Those that are still to be read.
    std::span<const std::string> words_;
    std::map<const CLI::Option*, Given> given_;
};

} // namespace semblance::cli
