#pragma once

#include "core/store/library.h"

// Whether two pictures have the same broad shapes, as a RAW and its JPEG do.
namespace semblance {

/// Absent until they have been judged.
[[nodiscard]] std::optional<bool> storedShapeVerdict(Library& library, HashPair pictures);

/// Stores a verdict on each pair that the cache has both pictures of. Returns whether there was
/// any.
bool judgeShapes(Library& library, std::span<const HashPair> pairs, Job& job);

} // namespace semblance
