#pragma once

#include "core/media/image.h"

namespace semblance {

/// The part of a frame between its black bars, or all of it. A bar has a straight edge, so the
/// dark parts of a picture are none.
[[nodiscard]] Rect insideBlackBars(const Image& frame);

} // namespace semblance
