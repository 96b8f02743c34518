#include "core/places/position.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace semblance {

double kilometresBetween(Position a, Position b) {
    constexpr double toRadians = std::numbers::pi / 180;
    constexpr double radiusOfEarth = 6371;
    const auto haversine = [](double degrees) {
        return std::pow(std::sin(degrees * toRadians / 2), 2);
    };
    const double chord = haversine(b.latitude - a.latitude) +
                         std::cos(a.latitude * toRadians) * std::cos(b.latitude * toRadians) *
                             haversine(b.longitude - a.longitude);
    return 2 * radiusOfEarth * std::asin(std::sqrt(std::min(chord, 1.0)));
}

} // namespace semblance
