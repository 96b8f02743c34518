#include "core/base/calendar.h"

#include "core/base/translate.h"

#include <fmt/args.h>

#include <array>
#include <charconv>
#include <vector>

namespace semblance {
namespace {

constexpr int lastYear = 9999;

std::optional<Period> parseOnePeriod(std::string_view text) {
    std::vector<int> numbers;
    for (const char* next = text.begin(); numbers.size() < 3; ++next) {
        const char* end = std::from_chars(next, text.end(), numbers.emplace_back(-1)).ptr;
        if ((numbers.size() == 1 ? end - next != 4 : end - next > 2) ||
            (end != text.end() && *end != '-')) {
            break;
        }
        if (next = end; next == text.end()) {
            const auto part = [&](std::size_t i) {
                return i < numbers.size() ? std::optional(numbers[i]) : std::nullopt;
            };
            return Period::of(numbers[0], part(1), part(2));
        }
    }
    return std::nullopt;
}

std::string monthInWords(std::chrono::month month) {
    return translated(nameOf(month));
}

/// `pattern` names the parts of the date that it wants, so that a language can order them.
std::string dateInWords(const char* pattern, std::chrono::year_month_day date) {
    fmt::dynamic_format_arg_store<fmt::format_context> parts;
    parts.push_back(fmt::arg("day", static_cast<unsigned>(date.day())));
    parts.push_back(fmt::arg("month", monthInWords(date.month())));
    parts.push_back(fmt::arg("year", static_cast<int>(date.year())));
    return formatTranslated(pattern, std::nullopt, parts);
}

std::string dayInWords(ClockTime time) {
    return dateInWords(translatable("{day} {month} {year}"), dayOf(time));
}

std::string monthAndYearInWords(std::chrono::year_month_day date) {
    return dateInWords(translatable("{month} {year}"), date);
}

std::string dayAndMonthInWords(std::chrono::month_day day) {
    return dateInWords(translatable("{day} {month}"), std::chrono::year() / day);
}

std::string rangeInWords(const std::string& first, const std::string& last) {
    return translate("{} to {}", first, last);
}

} // namespace

std::optional<ClockTime> clockTimeOf(int year, int month, int day, int hour, int minute,
                                     int second) {
    const auto within = [](int value, int least, int most) {
        return least <= value && value <= most;
    };
    if (!within(year, 1, lastYear) || !within(month, 1, 12) || !within(day, 1, 31) ||
        !within(hour, 0, 24) || !within(minute, 0, 59) || !within(second, 0, 60)) {
        return std::nullopt;
    }
    const std::chrono::year_month_day date = std::chrono::year(year) / month / day;
    if (!date.ok()) {
        return std::nullopt;
    }
    return secondsPerDay * std::chrono::sys_days(date).time_since_epoch().count() +
           (ClockTime{hour} * 60 + minute) * 60 + second;
}

std::chrono::year_month_day dayOf(ClockTime time) {
    return std::chrono::floor<std::chrono::days>(
        std::chrono::sys_seconds(std::chrono::seconds(time)));
}

std::string isoText(ClockTime time) {
    const std::chrono::year_month_day day = dayOf(time);
    const ClockTime inDay = time - Period::dayAround(time).first;
    return fmt::format("{:04}-{:02}-{:02}T{:02}:{:02}:{:02}", static_cast<int>(day.year()),
                       static_cast<unsigned>(day.month()), static_cast<unsigned>(day.day()),
                       inDay / 3600, inDay / 60 % 60, inDay % 60);
}

std::string_view nameOf(std::chrono::month month) {
    constexpr std::array names{
        translatable("January"), translatable("February"), translatable("March"),
        translatable("April"),   translatable("May"),      translatable("June"),
        translatable("July"),    translatable("August"),   translatable("September"),
        translatable("October"), translatable("November"), translatable("December")};
    return names.at(static_cast<unsigned>(month) - 1);
}

std::optional<Period> Period::of(int year, std::optional<int> month, std::optional<int> day) {
    const std::optional<ClockTime> first = clockTimeOf(year, month.value_or(1), day.value_or(1));
    if (!first || day) {
        return first ? std::optional(dayAround(*first)) : std::nullopt;
    }
    const std::chrono::sys_days end = dayOf(*first) + std::chrono::months(month ? 1 : 12);
    return Period{*first, secondsPerDay * end.time_since_epoch().count()};
}

Period Period::dayAround(ClockTime time) {
    const ClockTime first = time - (time % secondsPerDay + secondsPerDay) % secondsPerDay;
    return {first, first + secondsPerDay};
}

std::optional<Period> Period::parse(std::string_view text) {
    const std::size_t dots = text.find("..");
    if (dots == std::string_view::npos || text.size() == 2) {
        return parseOnePeriod(text);
    }
    const std::optional<Period> from = dots == 0 ? of(1) : parseOnePeriod(text.substr(0, dots));
    const std::optional<Period> to =
        dots + 2 == text.size() ? of(lastYear) : parseOnePeriod(text.substr(dots + 2));
    return from && to && from->first < to->end ? std::optional(Period{from->first, to->end})
                                               : std::nullopt;
}

std::string Period::inWords() const {
    const std::chrono::year_month_day day = dayOf(first);
    const auto year = static_cast<int>(day.year());
    if (*this == of(year)) {
        return std::to_string(year);
    }
    if (*this == of(year, static_cast<unsigned>(day.month()))) {
        return monthAndYearInWords(day);
    }
    if (first == of(1).value_or(Period()).first) {
        return translate("Before {}", dayInWords(end));
    }
    if (dayOf(end - 1).year() == std::chrono::year(lastYear)) {
        return translate("Since {}", dayInWords(first));
    }
    if (DaysOfYear::numberOf(first) == 101 && DaysOfYear::numberOf(end) == 101) {
        return rangeInWords(std::to_string(year),
                            std::to_string(static_cast<int>(dayOf(end - 1).year())));
    }
    if (*this == dayAround(first)) {
        return dayInWords(first);
    }
    // What the two ends share is said once.
    const std::chrono::year_month_day last = dayOf(end - 1);
    if (DaysOfYear::numberOf(first) % 100 == 1 && DaysOfYear::numberOf(end) % 100 == 1) {
        return rangeInWords(day.year() == last.year() ? monthInWords(day.month())
                                                      : monthAndYearInWords(day),
                            monthAndYearInWords(last));
    }
    std::string start = std::to_string(static_cast<unsigned>(day.day()));
    if (day.year() != last.year()) {
        start = dayInWords(first);
    } else if (day.month() != last.month()) {
        start = dayAndMonthInWords(day.month() / day.day());
    }
    return rangeInWords(start, dayInWords(end - 1));
}

int DaysOfYear::numberOf(ClockTime time) {
    const std::chrono::year_month_day day = dayOf(time);
    return static_cast<int>(100 * static_cast<unsigned>(day.month()) +
                            static_cast<unsigned>(day.day()));
}

bool DaysOfYear::holds(Period period) const {
    const int start = numberOf(period.first);
    if (period.end - period.first <= secondsPerDay) {
        return holds(start);
    }
    const auto sinceFirst = [this](int day) { return day >= first ? day : day + 1300; };
    const int stop = numberOf(period.end - 1);
    return period.end - period.first < 365 * secondsPerDay && holds(start) && holds(stop) &&
           sinceFirst(start) <= sinceFirst(stop);
}

std::string DaysOfYear::inWords() const {
    const bool wholeMonths = first % 100 == 1 && last % 100 == 31;
    const auto wordsFor = [=](int day) {
        const std::chrono::month month(day / 100);
        return wholeMonths ? monthInWords(month) : dayAndMonthInWords(month / (day % 100));
    };
    return wordsFor(first) == wordsFor(last) ? wordsFor(first)
                                             : rangeInWords(wordsFor(first), wordsFor(last));
}

} // namespace semblance
