#pragma once

#include "core/writing/text_box.h"

#include <optional>

namespace semblance {

/// Text that is too small for the detector still makes fine stripes. If much of the picture has
/// such stripes, this is the place where they are clearest.
[[nodiscard]] std::optional<TextPoint> placeOfFinePrint(const Image& picture);

} // namespace semblance
