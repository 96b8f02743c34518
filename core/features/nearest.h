#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace semblance {

/// For each point, the index of the nearest centre. Both are rows of `dimensions` floats. A
/// point's answer does not depend on which other points it is passed with.
void findNearest(std::span<const float> points, std::span<const float> centres,
                 std::ptrdiff_t dimensions, std::span<std::int32_t> nearest);

} // namespace semblance
