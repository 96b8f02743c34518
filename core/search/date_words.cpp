#include "core/search/date_words.h"

#include "core/base/plain_words.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace semblance {
namespace {

/// -1 unless it is all digits.
int numberIn(std::string_view word) {
    int value = -1;
    return std::from_chars(word.begin(), word.end(), value).ptr == word.end() ? value : -1;
}

/// From 1, or 0 if it is not among them.
int placeAmong(std::initializer_list<std::string_view> words, std::string_view word) {
    const auto* found = std::ranges::find(words, word);
    return found == words.end() ? 0 : static_cast<int>(found - words.begin()) + 1;
}

/// Two digits are of the last hundred years.
int latestYearEndingIn(int digits, Today today) {
    const auto year = static_cast<int>(dayOf(today.now).year());
    return year - (year - digits) % 100;
}

int daysSinceMonday(Today today) {
    return static_cast<int>(std::chrono::weekday(dayOf(today.now)).iso_encoding()) - 1;
}

Period daysFrom(Today today, int first, int count) {
    const ClockTime start = Period::dayAround(today.now).first + first * secondsPerDay;
    return {start, start + count * secondsPerDay};
}

} // namespace

int monthCalled(std::string_view word) {
    for (int month = 1; month <= 12 && word.size() >= 3; ++month) {
        if (const std::string name = unaccented(nameOf(std::chrono::month(month)));
            word == name || word == name.substr(0, 3)) {
            return month;
        }
    }
    return word == "sept" ? 9 : 0;
}

int dayCalled(std::string_view word) {
    if (word.size() > 2 && placeAmong({"st", "nd", "rd", "th"}, word.substr(word.size() - 2)) > 0) {
        word.remove_suffix(2);
    }
    const int day = word.size() <= 2 ? numberIn(word) : 0;
    return 1 <= day && day <= 31 ? day : 0;
}

int yearCalled(std::string_view word) {
    const int year = word.size() == 4 ? numberIn(word) : 0;
    return 1830 <= year && year < 2100 ? year : 0;
}

int countCalled(std::string_view word) {
    return std::max({word == "a" ? 1 : 0, word.size() <= 3 ? numberIn(word) : 0,
                     placeAmong({"one", "two", "three", "four", "five", "six", "seven", "eight",
                                 "nine", "ten", "eleven", "twelve"},
                                word)});
}

std::optional<DaysOfYear> daysCalled(std::string_view words, Today today) {
    // The seasons are those of the weather, which are whole months.
    constexpr std::array<DaysOfYear, 4> seasons{{{301, 531}, {601, 831}, {901, 1131}, {1201, 231}}};
    if (const int season = placeAmong({"spring", "summer", "autumn", "winter"},
                                      words == "fall" ? "autumn" : words)) {
        return seasons.at((season - 1 + (today.isSouthOfEquator ? 2 : 0)) % 4);
    }
    constexpr auto feasts =
        std::to_array<std::pair<std::string_view, DaysOfYear>>({{"christmas", {1224, 1226}},
                                                                {"xmas", {1224, 1226}},
                                                                {"christmas eve", {1224, 1224}},
                                                                {"christmas day", {1225, 1225}},
                                                                {"new year", {1231, 101}},
                                                                {"new years", {1231, 101}},
                                                                {"new years eve", {1231, 101}},
                                                                {"new years day", {101, 101}},
                                                                {"valentines day", {214, 214}},
                                                                {"halloween", {1031, 1031}}});
    const auto* feast = std::ranges::find(feasts, words, [](const auto& one) { return one.first; });
    return feast != feasts.end() ? std::optional(feast->second) : std::nullopt;
}

std::optional<Period> decadeCalled(std::string_view word, Today today) {
    const std::string plain = plainWords(word);
    const std::string_view digits = std::string_view(plain).substr(0, plain.size() - 1);
    int year = plain.ends_with("0s") ? yearCalled(digits) : 0;
    if (plain.ends_with("0s") && digits.size() == 2 && numberIn(digits) >= 0) {
        year = latestYearEndingIn(numberIn(digits), today);
    }
    const std::optional<Period> first = Period::of(year);
    const std::optional<Period> last = Period::of(year + 9);
    return first && last ? std::optional(Period{first->first, last->end}) : std::nullopt;
}

std::vector<Period> periodsInDigits(std::string_view word, Today today) {
    std::vector<Period> periods;
    const auto add = [&](std::optional<Period> period) {
        if (period && std::ranges::count(periods, *period) == 0) {
            periods.push_back(*period);
        }
    };
    const std::size_t mark = word.find_first_of("-/.:");
    if (mark == std::string_view::npos || word.find("..") != std::string_view::npos) {
        add(mark != std::string_view::npos ? Period::parse(word) : std::nullopt);
        return periods;
    }
    const std::size_t second = word.find(word[mark], mark + 1);
    const std::string_view a = word.substr(0, mark);
    const std::string_view b = word.substr(mark + 1, second - mark - 1);
    if (second == std::string_view::npos) {
        add(Period::of(yearCalled(a), b.size() <= 2 ? numberIn(b) : 0));
        add(Period::of(yearCalled(b), a.size() <= 2 ? numberIn(a) : 0));
        return periods;
    }
    const std::string_view c = word.substr(second + 1);
    add(Period::of(yearCalled(a), numberIn(b), dayCalled(c)));
    const bool isShortYear =
        c.size() == 2 && numberIn(c) >= 0 && word[mark] != ':' && word[mark] != '-';
    const int year = isShortYear ? latestYearEndingIn(numberIn(c), today) : yearCalled(c);
    add(Period::of(year, numberIn(b), dayCalled(a)));
    // Nobody who writes dots puts the month first.
    if (word[mark] != '.') {
        add(Period::of(year, numberIn(a), dayCalled(b)));
    }
    return periods;
}

std::optional<Period> unitBefore(std::string_view unit, int count, Today today) {
    unit.remove_suffix(unit.ends_with('s') ? 1 : 0);
    const std::chrono::year_month_day day = dayOf(today.now);
    if (unit == "day") {
        return daysFrom(today, -count, 1);
    }
    if (unit == "week" || unit == "weekend") {
        const int skipped = unit == "week" ? 0 : 5;
        return daysFrom(today, skipped - daysSinceMonday(today) - 7 * count, 7 - skipped);
    }
    if (unit == "month") {
        const std::chrono::year_month month = day.year() / day.month() - std::chrono::months(count);
        return Period::of(static_cast<int>(month.year()), static_cast<unsigned>(month.month()));
    }
    return unit == "year" ? Period::of(static_cast<int>(day.year()) - count) : std::nullopt;
}

std::optional<Period> lastWeekdayCalled(std::string_view word, Today today) {
    const int weekday = placeAmong(
        {"monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"}, word);
    return weekday > 0
               ? std::optional(daysFrom(today, -1 - (daysSinceMonday(today) - weekday + 7) % 7, 1))
               : std::nullopt;
}

} // namespace semblance
