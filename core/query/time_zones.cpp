#include "core/query/time_zones.h"

#include <algorithm>
#include <numeric>

namespace semblance {

TimeZones::TimeZones(std::span<const Photo> photos) {
    std::vector<std::pair<ClockTime, int>> known;
    for (const Photo& photo : photos) {
        if (const std::optional<CaptureTime>& time = photo.metadata().taken;
            time && time->offsetMinutes) {
            known.emplace_back(time->clock, *time->offsetMinutes);
        }
    }
    std::ranges::sort(known);
    for (std::size_t i = 0; i < known.size(); ++i) {
        if (i == 0) {
            changes_.emplace_back(std::numeric_limits<ClockTime>::min(), known[i].second);
        } else if (known[i].second != known[i - 1].second) {
            changes_.emplace_back(std::midpoint(known[i].first, known[i - 1].first),
                                  known[i].second);
        }
    }
}

std::int64_t TimeZones::momentOf(const Photo& photo) const {
    const CaptureTime time = photo.time();
    const auto next = std::ranges::upper_bound(changes_, time.clock, {},
                                               [](const auto& change) { return change.first; });
    const int offset = time.offsetMinutes.value_or(next == changes_.begin() ? 0 : next[-1].second);
    return 1000 * (time.clock - ClockTime{60} * offset) + time.milliseconds;
}

} // namespace semblance
