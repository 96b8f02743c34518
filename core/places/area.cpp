#include "core/places/area.h"

namespace semblance {

bool Area::holds(Position position) const {
    // A line from the position to the east crosses the outline an odd number of times.
    const auto holdsAt = [&](double longitude) {
        bool inside = false;
        for (const Position* from = &corners.back(); const Position& to : corners) {
            if ((from->latitude > position.latitude) != (to.latitude > position.latitude)) {
                const double along =
                    (position.latitude - from->latitude) / (to.latitude - from->latitude);
                inside ^= longitude < from->longitude + along * (to.longitude - from->longitude);
            }
            from = &to;
        }
        return inside;
    };
    return !corners.empty() && (holdsAt(position.longitude) || holdsAt(position.longitude - 360) ||
                                holdsAt(position.longitude + 360));
}

} // namespace semblance
