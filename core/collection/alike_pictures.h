#pragma once

#include "core/store/library.h"

namespace semblance {

/// Whether two cached pictures have the same broad shapes, as a RAW and its JPEG do. False if the
/// cache lacks either.
[[nodiscard]] bool haveSameShapes(Library& library, PictureHash first, PictureHash second);

} // namespace semblance
