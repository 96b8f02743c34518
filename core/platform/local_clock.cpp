#include "core/platform/local_clock.h"

#include <unicode/timezone.h>

#include <ctime>
#include <memory>
#include <utility>

namespace semblance {

ClockTime onLocalClock(std::int64_t unixSeconds) {
    // Zones change their offsets on quarter hours, and the photos of a list are often of one.
    constexpr std::int64_t quarter = 900;
    thread_local std::int64_t knownQuarter = -1;
    thread_local std::int64_t offset = 0;
    if (std::exchange(knownQuarter, unixSeconds / quarter) != unixSeconds / quarter) {
        std::tm clock{};
        const std::time_t time = unixSeconds;
        offset = localtime_r(&time, &clock) != nullptr ? clock.tm_gmtoff : 0;
    }
    return unixSeconds + offset;
}

ClockTime onClockOf(const std::string& zone, std::int64_t unixSeconds) {
    const std::unique_ptr<icu::TimeZone> rules(
        icu::TimeZone::createTimeZone(icu::UnicodeString::fromUTF8(zone)));
    std::int32_t standard = 0;
    std::int32_t summer = 0;
    UErrorCode status = U_ZERO_ERROR;
    rules->getOffset(1000 * static_cast<UDate>(unixSeconds), 0, standard, summer, status);
    return unixSeconds + (standard + summer) / 1000;
}

ClockTime localNow() {
    return onLocalClock(std::time(nullptr));
}

} // namespace semblance
