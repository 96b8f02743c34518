#pragma once

#include "core/collection/catalogue.h"

namespace semblance {

/// Those of the photos that show nobody but these people, who may be given by part of their names.
/// A small face in the background does not count, unless it has a name.
[[nodiscard]] PhotoIds withNobodyBut(std::span<const std::string> people, PhotoIds photos,
                                     const Catalogue& catalogue);

} // namespace semblance
