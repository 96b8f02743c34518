#include "app/cli/values.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <charconv>
#include <cmath>
#include <cstdlib>
#include <optional>

namespace semblance::cli {
namespace {

/// Absent unless all of `text` is a finite number in base ten.
std::optional<double> decimalIn(std::string_view text) {
    // A position that is pasted from a map has a blank after its comma.
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
    text.remove_suffix(text.size() - (text.find_last_not_of(' ') + 1));
    if (text.starts_with('+') && !text.starts_with("+-")) {
        text.remove_prefix(1);
    }
    double number = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
    return error == std::errc() && end == text.end() && std::isfinite(number)
               ? std::optional(number)
               : std::nullopt;
}

CLI::Validator numberWithin(double lowest, double highest, bool isWhole) {
    const auto read = [=](std::string& text) -> std::string {
        const std::optional<double> number = decimalIn(text);
        if (!number || (isWhole && *number != std::floor(*number))) {
            return fmt::format("'{:.60}' is not a {}", text, isWhole ? "whole number" : "number");
        }
        if (*number < lowest) {
            return fmt::format("{:.60} is too small; the least is {}", text, lowest);
        }
        if (*number > highest) {
            return fmt::format("{:.60} is too large; the most is {}", text, highest);
        }
        text = isWhole ? std::to_string(std::llround(*number)) : fmt::format("{}", *number);
        return {};
    };
    return {read, ""};
}

template <typename Choices>
std::string notAmong(const std::string& text, const Choices& choices) {
    return fmt::format("'{:.60}' is not among the choices, which are {}", text,
                       fmt::join(choices, ", "));
}

} // namespace

CLI::Validator wholeNumber(int lowest, int highest) {
    return numberWithin(lowest, highest, true);
}

CLI::Validator decimalNumber(double lowest, double highest) {
    return numberWithin(lowest, highest, false);
}

CLI::Validator oneOf(const std::vector<std::string>& words) {
    const auto read = [words](const std::string& text) {
        return std::ranges::count(words, text) > 0 ? std::string() : notAmong(text, words);
    };
    return {read, fmt::format("{{{}}}", fmt::join(words, ","))};
}

CLI::Validator oneOfNumbers(const std::vector<int>& numbers) {
    const auto read = [numbers](std::string& text) -> std::string {
        const std::optional<double> typed = decimalIn(text);
        const auto chosen =
            std::ranges::find_if(numbers, [&](double number) { return typed == number; });
        if (chosen == numbers.end()) {
            return notAmong(text, numbers);
        }
        text = std::to_string(*chosen);
        return {};
    };
    return {read, fmt::format("{{{}}}", fmt::join(numbers, ","))};
}

CLI::Validator filePath() {
    const auto read = [](std::string& text) -> std::string {
        if (text != "~" && !text.starts_with("~/")) {
            return {};
        }
        const char* home = std::getenv("HOME");
        if (home == nullptr || home[0] == '\0') {
            return "~ stands for the home folder, but HOME is not set";
        }
        text.replace(0, 1, home);
        return {};
    };
    return {read, ""};
}

} // namespace semblance::cli
