#include "core/media/capture_time.h"

#include "core/places/gazetteer.h"
#include "core/platform/local_clock.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace semblance {

CaptureTime CaptureTime::at(std::int64_t unixSeconds, std::optional<Position> position) {
    const std::string zone = position ? timeZoneAt(*position) : "";
    const ClockTime clock = zone.empty() ? onLocalClock(unixSeconds) : onClockOf(zone, unixSeconds);
    return {.clock = clock, .offsetMinutes = static_cast<int>((clock - unixSeconds) / 60)};
}

Period CaptureTime::span() const {
    if (precision <= Precision::Day) {
        return precision == Precision::Day ? Period::dayAround(clock) : Period{clock, clock + 1};
    }
    const int month = DaysOfYear::numberOf(clock) / 100;
    return Period::of(static_cast<int>(dayOf(clock).year()),
                      precision == Precision::Month ? std::optional(month) : std::nullopt)
        .value_or(Period());
}

std::string CaptureTime::isoText() const {
    return precision <= Precision::Day ? semblance::isoText(clock) : xmpText();
}

std::string CaptureTime::offsetText() const {
    return offsetMinutes ? fmt::format("{}{:02}:{:02}", *offsetMinutes < 0 ? '-' : '+',
                                       std::abs(*offsetMinutes) / 60, std::abs(*offsetMinutes) % 60)
                         : "";
}

std::string CaptureTime::xmpText() const {
    const std::string whole = semblance::isoText(clock);
    if (precision == Precision::Time) {
        return whole + (milliseconds > 0 ? fmt::format(".{:03}", milliseconds) : "") + offsetText();
    }
    constexpr std::array<std::size_t, 4> lengths{19, 10, 7, 4};
    return whole.substr(0, lengths.at(static_cast<std::size_t>(precision)));
}

bool isClockAtZero(ClockTime clock) {
    constexpr ClockTime hour = 3600;
    constexpr ClockTime spreadsheets = -2'209'161'600; // 1899-12-30
    constexpr ClockTime quickTime = -2'082'844'800;    // 1904-01-01
    constexpr ClockTime dos = 315'532'800;             // 1980-01-01
    constexpr ClockTime millennium = 946'684'800;
    constexpr ClockTime android = 1'039'348'800; // Some phones stamp every photo 2002-12-08 12:00.
    // The zero of a system shows in any time zone.
    return std::ranges::any_of(std::array{spreadsheets, quickTime, ClockTime{0}, dos},
                               [=](ClockTime zero) {
                                   return zero - 12 * hour <= clock && clock < zero + 24 * hour;
                               }) ||
           (millennium <= clock && clock < millennium + hour) || clock == android;
}

} // namespace semblance
