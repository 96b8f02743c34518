#pragma once

#include "core/base/calendar.h"
#include "core/places/position.h"

namespace semblance {

/// How much of a date is known.
enum class Precision : std::uint8_t { Time, Day, Month, Year };

struct CaptureTime {
    /// Where little is known, the first second that it may be.
    ClockTime clock = 0;
    int milliseconds = 0;
    /// Of that clock, east of UTC.
    std::optional<int> offsetMinutes;
    /// No tag had it, but the file's name did.
    bool fromName = false;
    Precision precision = Precision::Time;

    /// A true time, as the clocks at a position showed it, or without one this computer's.
    [[nodiscard]] static CaptureTime at(std::int64_t unixSeconds, std::optional<Position> position);

    /// All the time that it may be.
    [[nodiscard]] Period span() const;
    /// Such as "2019-07-14T18:30:00", and "1984" or "1984-06" if no more is known.
    [[nodiscard]] std::string isoText() const;
    /// Such as "+02:00"; empty if it is not known.
    [[nodiscard]] std::string offsetText() const;
    /// All that is known, in XMP's form.
    [[nodiscard]] std::string xmpText() const;

    friend bool operator==(const CaptureTime&, const CaptureTime&) = default;
};

/// Whether it is the time that a clock shows when it has never been set.
[[nodiscard]] bool isClockAtZero(ClockTime clock);

/// Whether a camera may have started from this day, as many do from the first of some year.
[[nodiscard]] inline bool mayBeClockAtZero(ClockTime clock) {
    return DaysOfYear::numberOf(clock) == 101;
}

} // namespace semblance
