#pragma once

#include "core/geometry/pixel_comparison.h"

namespace semblance {

/// Whether shrinking and compression account for all that tells `copy` from `source`. It shrinks
/// the source, saves it as a JPEG of the copy's `quality`, and allows the copy little more error
/// than that has. So a faint edit shows in a good file, and a poor file is not taken for an edit.
[[nodiscard]] bool isLesserCopyOf(const DownscaledImage& source, const DownscaledImage& copy,
                                  int quality);
/// Whether saving `source` as a JPEG of that quality gives `copy` again, which shows that the copy
/// was made from the source and not the reverse. Only whole pictures of one size can show it.
[[nodiscard]] bool isReproducedFrom(const DownscaledImage& source, const DownscaledImage& copy,
                                    int quality);

} // namespace semblance
