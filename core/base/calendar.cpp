#include "core/base/calendar.h"

#include <fmt/format.h>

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

std::string dayInWords(ClockTime time) {
    const std::chrono::year_month_day day = dayOf(time);
    return fmt::format("{} {} {}", static_cast<unsigned>(day.day()), nameOf(day.month()),
                       static_cast<int>(day.year()));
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
    constexpr std::array names{"January",   "February", "March",    "April",
                               "May",       "June",     "July",     "August",
                               "September", "October",  "November", "December"};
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
        return fmt::format("{} {}", nameOf(day.month()), year);
    }
    if (first == of(1).value_or(Period()).first) {
        return "Before " + dayInWords(end);
    }
    if (dayOf(end - 1).year() == std::chrono::year(lastYear)) {
        return "Since " + dayInWords(first);
    }
    if (DaysOfYear::numberOf(first) == 101 && DaysOfYear::numberOf(end) == 101) {
        return fmt::format("{} to {}", year, static_cast<int>(dayOf(end - 1).year()));
    }
    if (*this == dayAround(first)) {
        return dayInWords(first);
    }
    // What the two ends share is said once.
    const std::chrono::year_month_day last = dayOf(end - 1);
    if (DaysOfYear::numberOf(first) % 100 == 1 && DaysOfYear::numberOf(end) % 100 == 1) {
        return fmt::format("{}{} to {} {}", nameOf(day.month()),
                           day.year() == last.year() ? "" : fmt::format(" {}", year),
                           nameOf(last.month()), static_cast<int>(last.year()));
    }
    std::string start = std::to_string(static_cast<unsigned>(day.day()));
    if (day.year() != last.year()) {
        start = dayInWords(first);
    } else if (day.month() != last.month()) {
        start.append(" ").append(nameOf(day.month()));
    }
    return start + " to " + dayInWords(end - 1);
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
        const std::string month(nameOf(std::chrono::month(day / 100)));
        return wholeMonths ? month : fmt::format("{} {}", day % 100, month);
    };
    return wordsFor(first) == wordsFor(last) ? wordsFor(first)
                                             : wordsFor(first) + " to " + wordsFor(last);
}

} // namespace semblance
