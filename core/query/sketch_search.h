#pragma once

#include "core/collection/collection_state.h"
#include "core/query/filter.h"
#include "core/search/match.h"
#include "core/search/sketch.h"

namespace semblance {

/// The photos that pass and have their colour layouts, in order of key, each scored by how well it
/// fits.
[[nodiscard]] std::vector<Match> matchSketch(const Sketch& sketch, const PhotoTest& test,
                                             const CollectionState& collection, Job& job);

} // namespace semblance
