#pragma once

#include "core/networks/dinov2.h"
#include "core/networks/siglip.h"

#include <array>

namespace semblance {

[[nodiscard]] inline std::array<const Network*, 2> allNetworks() {
    return {&dinov2Network(), &siglipNetwork()};
}

/// Obtains each network whose weights are in or below `folder`, or else DINOv2, and returns those.
/// Throws Error.
std::vector<const Network*> obtainNetworksIn(const std::filesystem::path& folder, Job& job);

/// About how long indexing with both takes for each photo, on this computer's cores together. It
/// times a block of each network's shape, so it needs no weights, and takes a fifth of a second.
[[nodiscard]] double measureSecondsPerPhoto();

} // namespace semblance
