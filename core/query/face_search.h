#pragma once

#include "core/collection/collection_state.h"
#include "core/search/example.h"
#include "core/search/match.h"

#include <functional>

namespace semblance {

/// If the example, or its region, is mostly one face: the photos of that person, the most alike
/// first. Empty if faces are off, or if it is from outside and their weights are gone.
[[nodiscard]] std::vector<Match> photosOfFaceIn(const Example& example,
                                                const CollectionState& collection, const Job& job);

/// `ranked`, with those photos ahead of all but the copies and the same scene. Scores still fall
/// from first to last.
[[nodiscard]] std::vector<Match> withPersonFirst(std::vector<Match> ranked,
                                                 std::span<const Match> ofPerson);

} // namespace semblance
