#include "core/media/written_dates.h"

#include <algorithm>
#include <cctype>
#include <charconv>

namespace semblance {

std::vector<double> takeNumbers(std::string_view& text, std::size_t most) {
    std::vector<double> numbers;
    for (const char* next = text.begin(); numbers.size() < most && next < text.end() &&
                                          std::isdigit(static_cast<unsigned char>(*next)) != 0;
         ++next) {
        next =
            std::from_chars(next, text.end(), numbers.emplace_back(), std::chars_format::fixed).ptr;
        text = {next, text.end()};
    }
    return numbers;
}

std::optional<CaptureTime> dateInTag(std::string_view text) {
    const std::size_t zoneAt = text.find_first_of("+-Z", std::string_view("2019-07-14").size());
    std::string_view zone = zoneAt == std::string_view::npos ? "" : text.substr(zoneAt);
    text.remove_suffix(zone.size());
    std::vector<double> parts = takeNumbers(text, 6);
    const bool hasTime = parts.size() > 3;
    parts.resize(6);
    Precision precision = hasTime ? Precision::Time : Precision::Day;
    if (parts[1] < 1 || parts[2] < 1) {
        precision = parts[1] < 1 ? Precision::Year : Precision::Month;
        parts = {parts[0], std::max(parts[1], 1.0), 1, 0, 0, 0};
    }
    const auto whole = [&](std::size_t i) { return static_cast<int>(std::min(parts[i], 1e6)); };
    const std::optional<ClockTime> clock =
        clockTimeOf(whole(0), whole(1), whole(2), whole(3), whole(4), whole(5));
    constexpr int firstPhotograph = 1826;
    if (!clock || whole(0) < firstPhotograph) {
        return std::nullopt;
    }
    CaptureTime time{*clock, std::min(999, static_cast<int>(1000 * (parts[5] - whole(5)) + 1e-6))};
    time.precision = precision;
    if (precision != Precision::Time) {
        return time;
    }
    if (const int sign = zone.starts_with('-') ? -1 : 1; zone == "Z") {
        time.offsetMinutes = 0;
    } else if (!zone.empty()) {
        zone.remove_prefix(1);
        if (const std::vector<double> offset = takeNumbers(zone, 2);
            offset.size() == 2 && offset[0] <= 14 && offset[1] < 60) {
            time.offsetMinutes = sign * static_cast<int>(60 * offset[0] + offset[1]);
        }
    }
    return time;
}

} // namespace semblance
