#pragma once

#include "core/collection/collection_state.h"
#include "core/indexing/plan.h"

namespace semblance {

/// A library as plan() has to know it.
struct Observation {
    LibraryState state;
    /// The photos that `state` counts as lacking each analyser's result.
    std::map<const Analyser*, std::vector<PhotoKey>> unfinished;
};

/// `before` is the Catalogue from before the last scan. Where the cache is stamped as complete for
/// that, only the photos that have come since are looked up. It stamps what it finds complete.
[[nodiscard]] Observation observe(const Collection& collection, const Catalogue& before,
                                  const Goal& goal);

/// Whether the photos that the published model has taken in since its training call for another.
[[nodiscard]] bool currentModelLacksSubject(const Collection& collection);

/// A person has chosen a model for the photos that there are now, so no subject among those counts
/// as new. Else an Undo would last only until the next update.
void noteChoiceOfModel(const Collection& collection);

} // namespace semblance
