#pragma once

#include <CLI/CLI.hpp>

#include <limits>
#include <map>
#include <string>
#include <vector>

// What an option's value may be. Give each to Option::transform(), since it also rewrites the
// value: left to itself, CLI11 would read 010 as eight.
namespace semblance::cli {

[[nodiscard]] CLI::Validator wholeNumber(int lowest, int highest = std::numeric_limits<int>::max());

/// It may have a fraction. The default limits are far beyond any use, and well within a float.
[[nodiscard]] CLI::Validator decimalNumber(double lowest = -1e9, double highest = 1e9);

[[nodiscard]] CLI::Validator oneOf(const std::vector<std::string>& words);
/// One of the table's keys.
template <typename Meaning>
[[nodiscard]] CLI::Validator oneOfKeys(const std::map<std::string, Meaning>& table) {
    std::vector<std::string> words;
    words.reserve(table.size());
    for (const auto& [word, meaning] : table) {
        words.push_back(word);
    }
    return oneOf(words);
}
[[nodiscard]] CLI::Validator oneOfNumbers(const std::vector<int>& numbers);

/// A leading `~` is the home folder. A shell leaves that as it is after `--option=`, and in quotes.
[[nodiscard]] CLI::Validator filePath();

} // namespace semblance::cli
