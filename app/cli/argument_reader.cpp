#include "app/cli/argument_reader.h"

#include "app/cli/nearest_word.h"
#include "core/base/error.h"

#include <fmt/format.h>

#include <filesystem>

namespace semblance::cli {
namespace {

constexpr std::string_view endOfOptions = "--";

std::string nameIn(const std::string& word) {
    return word.substr(0, word.find('='));
}

/// A negative number does not, nor does a dash before a blank.
bool looksLikeAnOption(std::string_view word) {
    return word.size() > 1 && word[0] == '-' &&
           (word[1] == '-' || std::isalpha(static_cast<unsigned char>(word[1])) != 0);
}

/// A word with a slash is taken for a path even if nothing is there: its drive may be offline.
bool mayBeAPath(const std::string& word) {
    std::error_code unknown;
    return word == "~" || word.find('/') != std::string::npos ||
           std::filesystem::exists(word, unknown);
}

CLI::App* commandCalled(CLI::App& program, const std::string& name) {
    const std::vector<CLI::App*> found =
        program.get_subcommands([&](CLI::App* command) { return command->get_name() == name; });
    return found.empty() ? nullptr : found.front();
}

std::string withSuggestion(const std::string& cause, std::string_view typed,
                           std::span<const std::string> known) {
    const std::optional<std::string> nearest = nearestWord(typed, known);
    return nearest ? fmt::format("{} (did you mean {}?)", cause, *nearest) : cause;
}

/// A delimiter of zero splits nothing.
void appendPieces(std::vector<std::string>& values, const std::string& word, char delimiter) {
    for (std::size_t start = 0; start <= word.size();) {
        const std::size_t end = std::min(word.find(delimiter, start), word.size());
        values.push_back(word.substr(start, end - start));
        start = end + 1;
    }
}

} // namespace

ArgumentReader::ArgumentReader(CLI::App& program, std::span<const std::string> words)
    : command_(&program), words_(words) {
    // The help of a command can also be asked for as `--help COMMAND`.
    if (words.size() > 1 && optionIn(words.front()) == program.get_help_ptr() &&
        commandCalled(program, words[1]) != nullptr) {
        command_ = commandCalled(program, words[1]);
        return;
    }
    if (words.empty() || looksLikeAnOption(words.front())) {
        return;
    }
    const std::string& first = words.front();
    if (CLI::App* named = commandCalled(program, first)) {
        command_ = named;
        words_ = words.subspan(1);
    } else if (!mayBeAPath(first)) {
        std::vector<std::string> names;
        std::ranges::transform(program.get_subcommands([](CLI::App*) { return true; }),
                               std::back_inserter(names), &CLI::App::get_name);
        refuse(withSuggestion(fmt::format("'{:.60}' is no command, folder or picture", first),
                              first, names));
    }
}

bool ArgumentReader::asksForHelp() const {
    // Where a value is due, reading refuses it, so that a script does not take the help for
    // success.
    bool isValueDue = false;
    for (const std::string& word :
         std::span(words_.begin(), std::ranges::find(words_, endOfOptions))) {
        const CLI::Option* option = optionIn(word);
        if (option == command_->get_help_ptr() && !isValueDue) {
            return true;
        }
        isValueDue =
            option != nullptr && option->get_items_expected_min() > 0 && word == nameIn(word);
    }
    return false;
}

void ArgumentReader::read() {
    for (bool takesOptions = true; !words_.empty();) {
        const std::string word = nextWord();
        if (takesOptions && word == endOfOptions) {
            takesOptions = false;
        } else if (const CLI::Option* option = takesOptions ? optionIn(word) : nullptr) {
            option->get_items_expected_max() == 0 ? readFlag(*option, word)
                                                  : readValues(*option, word);
        } else if (takesOptions && looksLikeAnOption(word)) {
            refuseOption(word);
        } else {
            readArgument(word);
        }
    }
    for (const CLI::Option* option : command_->get_options()) {
        checkCombination(*option);
    }
    for (CLI::Option* option : command_->get_options()) {
        if (given_.contains(option)) {
            store(*option);
        }
    }
}

CLI::Option* ArgumentReader::optionIn(const std::string& word) const {
    return word.starts_with('-') ? command_->get_option_no_throw(nameIn(word)) : nullptr;
}

std::string ArgumentReader::nextWord() {
    return std::exchange(words_, words_.subspan(1)).front();
}

void ArgumentReader::readFlag(const CLI::Option& flag, const std::string& word) {
    if (word != nameIn(word)) {
        refuse(nameIn(word) + " takes no value");
    }
    const Given typed{word, {flag.get_flag_value(word.substr(word.find_first_not_of('-')), "")}};
    if (const Given& first = given_.emplace(&flag, typed).first->second;
        first.values != typed.values) {
        refuse(fmt::format("{} cannot be used with {}", first.name, word));
    }
}

void ArgumentReader::readValues(const CLI::Option& option, const std::string& word) {
    const std::string name = nameIn(word);
    Given& given = given_.emplace(&option, Given{name}).first->second;
    if (std::ssize(given.values) >= option.get_items_expected_max()) {
        refuse(name + " is given twice, but may be given only once");
    }
    const int needed = option.get_items_expected_min();
    const char delimiter = option.get_delimiter();
    std::vector<std::string> values;
    if (word != name) {
        appendPieces(values, word.substr(name.size() + 1), delimiter);
    }
    // A list with delimiters is one word, and any other value a word of its own.
    while (std::ssize(values) < (delimiter == '\0' ? needed : 1) && !words_.empty() &&
           optionIn(words_.front()) == nullptr) {
        appendPieces(values, nextWord(), delimiter);
    }
    if (needed > 1 && std::ssize(values) != needed) {
        refuse(fmt::format("{} needs {} values: {}", name, needed, option.get_type_name()));
    }
    if (values.empty()) {
        refuse(name + " needs a value after it");
    }
    given.values.insert(given.values.end(), values.begin(), values.end());
}

void ArgumentReader::readArgument(const std::string& word) {
    if (commandCalled(*command_, word) != nullptr && !mayBeAPath(word)) {
        refuse(fmt::format("the command {} comes first, and then its folder and options", word));
    }
    for (const CLI::Option* option : command_->get_options()) {
        if (!option->get_positional()) {
            continue;
        }
        Given& given = given_.emplace(option, Given{option->get_name()}).first->second;
        if (std::ssize(given.values) < option->get_items_expected_max()) {
            given.values.push_back(word);
            return;
        }
    }
    refuse(fmt::format("'{:.200}' is one argument too many", word));
}

void ArgumentReader::checkCombination(const CLI::Option& option) const {
    if (!given_.contains(&option)) {
        if (option.get_required()) {
            refuse(option.get_name() + " is missing");
        }
        return;
    }
    const std::string& name = given_.at(&option).name;
    // The sets are in the order of addresses, which would make the message a matter of chance.
    for (const CLI::Option* other : command_->get_options()) {
        if (given_.contains(other) && std::ranges::count(option.get_excludes(), other) > 0) {
            refuse(fmt::format("{} cannot be used with {}", name, given_.at(other).name));
        }
        if (!given_.contains(other) && std::ranges::count(option.get_needs(), other) > 0) {
            refuse(fmt::format("{} works only together with {}", name, other->get_name()));
        }
    }
}

void ArgumentReader::store(CLI::Option& option) const try {
    // CLI11 would take a name in square brackets for a list, so each passes it behind a guard.
    option.transform([](const std::string& guarded) { return guarded.substr(1); });
    for (const std::string& value : given_.at(&option).values) {
        option.add_result('=' + value);
    }
    option.run_callback();
} catch (const CLI::ValidationError& refusal) {
    // This is the option's name before the words of one of our own checks.
    refuse(refusal.what());
}

void ArgumentReader::refuseOption(const std::string& word) const {
    std::vector<std::string> names;
    for (const CLI::Option* option : command_->get_options()) {
        for (const std::string& name : option->get_lnames()) {
            names.push_back("--" + name);
        }
    }
    const std::string name = nameIn(word);
    refuse(withSuggestion(command_->get_parent() == nullptr
                              ? fmt::format("there is no option {:.60} without a command", name)
                              : fmt::format("{} has no option {:.60}", command_->get_name(), name),
                          name, names));
}

void ArgumentReader::refuse(const std::string& cause) const {
    throw UsageError(
        fmt::format("{}; see `semblance {}--help`", cause,
                    command_->get_parent() == nullptr ? "" : command_->get_name() + ' '));
}

} // namespace semblance::cli
