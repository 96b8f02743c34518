#pragma once

#include "core/media/capture_time.h"

#include <QString>

// Dates as the person's language writes them. A camera's clock is shown as it was set, wherever it
// is looked at.
namespace semblance::ui {

/// Such as "1984".
[[nodiscard]] QString yearText(std::chrono::year year);
/// Such as "July 2019".
[[nodiscard]] QString monthText(std::chrono::year_month month);
/// Such as "14 July 2019".
[[nodiscard]] QString dayText(ClockTime time);
/// Such as "Sunday 14 July 2019".
[[nodiscard]] QString weekdayText(ClockTime time);

/// As much of the day as is known: "14 July 2019", "June 1984" or "1984".
[[nodiscard]] QString dayText(const CaptureTime& time);
/// All that is known, such as "14 Jul 2019, 18:30:05.250 UTC+02:00".
[[nodiscard]] QString exactTimeText(const CaptureTime& time);

/// From the day of `first` to that of `last`, such as "13 to 15 May 2019", or just the one day.
[[nodiscard]] QString dayRangeText(ClockTime first, ClockTime last);

} // namespace semblance::ui
