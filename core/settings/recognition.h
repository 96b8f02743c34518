#pragma once

#include <cstdint>

namespace semblance {

/// How much the networks do for a collection.
enum class Recognition : std::uint8_t { None, Objects, ObjectsAndText };

} // namespace semblance
