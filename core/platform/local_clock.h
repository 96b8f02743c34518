#pragma once

#include "core/base/calendar.h"

namespace semblance {

/// What this computer's clock showed at a true time.
[[nodiscard]] ClockTime onLocalClock(std::int64_t unixSeconds);

/// The same for the clocks of a zone such as "Europe/Lisbon".
[[nodiscard]] ClockTime onClockOf(const std::string& zone, std::int64_t unixSeconds);

/// What this computer's clock shows now.
[[nodiscard]] ClockTime localNow();

} // namespace semblance
