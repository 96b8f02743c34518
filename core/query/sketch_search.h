#pragma once

#include "core/collection/collection.h"
#include "core/query/filter.h"
#include "core/search/match.h"
#include "core/search/sketch.h"

namespace semblance {

/// The photos that pass, in no order, each scored by how well it fits. The first search of a
/// library works out its photos' colour layouts, and keeps them.
[[nodiscard]] std::vector<Match> matchSketch(const Sketch& sketch, const PhotoTest& test,
                                             const CollectionState& collection, Job& job);

} // namespace semblance
