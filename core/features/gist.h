#pragma once

#include "core/base/matrix.h"
#include "core/media/image.h"

namespace semblance {

inline constexpr Index gistLength = 512;

/// Oliva and Torralba, "Modeling the Shape of the Scene": the mean response of 32 Gabor filters,
/// four scales of eight angles, in each cell of a 4 × 4 grid. The filters come first in its order.
[[nodiscard]] Vector gistOf(const Image& image);

} // namespace semblance
