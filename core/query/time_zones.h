#pragma once

#include "core/store/photo.h"

namespace semblance {

/// Puts photos from several time zones in the order in which they were taken.
class TimeZones {
public:
    TimeZones() = default;
    explicit TimeZones(std::span<const Photo> photos);

    /// In milliseconds of true time. A clock that does not name its zone is taken to be in that of
    /// the nearest photo whose clock does, so a camera stays in step with the phone beside it.
    [[nodiscard]] std::int64_t momentOf(const Photo& photo) const;

private:
    /// Each offset, in minutes, by the time on the clock from which it holds.
    std::vector<std::pair<ClockTime, int>> changes_;
};

} // namespace semblance
