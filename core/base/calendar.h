#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// Times as a wall clock showed them: seconds since 1970, counted as if that clock were in UTC.
namespace semblance {

using ClockTime = std::int64_t;

inline constexpr ClockTime secondsPerDay = 86'400;

/// Absent if there is no such time.
[[nodiscard]] std::optional<ClockTime> clockTimeOf(int year, int month, int day, int hour = 0,
                                                   int minute = 0, int second = 0);
[[nodiscard]] std::chrono::year_month_day dayOf(ClockTime time);
/// Such as "2019-07-14T18:30:00".
[[nodiscard]] std::string isoText(ClockTime time);
/// Such as "July". It is English, as typed dates are; translated() gives what to show.
[[nodiscard]] std::string_view nameOf(std::chrono::month month);

/// From `first` up to but not including `end`.
struct Period {
    ClockTime first = 0;
    ClockTime end = 0;

    /// A year, or with them a month or a day. Absent if there is none such.
    [[nodiscard]] static std::optional<Period> of(int year, std::optional<int> month = {},
                                                  std::optional<int> day = {});
    [[nodiscard]] static Period dayAround(ClockTime time);
    /// `2019`, `2019-07` or `2019-07-14`; or two with `..` between, of which one may be missing.
    [[nodiscard]] static std::optional<Period> parse(std::string_view text);

    [[nodiscard]] bool holds(ClockTime time) const { return first <= time && time < end; }
    [[nodiscard]] bool holds(Period other) const {
        return first <= other.first && other.end <= end;
    }
    /// Such as "July 2019".
    [[nodiscard]] std::string inWords() const;

    friend bool operator==(const Period&, const Period&) = default;
};

/// Some days of any year. Each is 100 · its month + its day, and they may run over New Year.
/// Every month ends on its 31st.
struct DaysOfYear {
    int first = 0;
    int last = 0;

    [[nodiscard]] static int numberOf(ClockTime time);
    [[nodiscard]] bool holds(int day) const {
        return first <= last ? first <= day && day <= last : first <= day || day <= last;
    }
    [[nodiscard]] bool holds(Period period) const;
    /// Such as "July" or "25 December".
    [[nodiscard]] std::string inWords() const;

    friend bool operator==(const DaysOfYear&, const DaysOfYear&) = default;
};

} // namespace semblance
