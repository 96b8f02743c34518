#pragma once

#include "core/places/place.h"

#include <span>

namespace semblance {

/// What to call the places of several photos together: one name, two names, their region, or their
/// countries. A few strays do not count, and nor do empty places. Empty if all are.
[[nodiscard]] std::string commonNameOf(std::span<const Place* const> places);

} // namespace semblance
