#pragma once

#include "core/base/job.h"
#include "core/base/matrix.h"
#include "core/faces/face_moments.h"

#include <vector>

// Finding the sets of faces that lie near each other, without comparing all with all.
namespace semblance {

using FaceSets = std::span<const FaceMoments* const>;

/// The square of FaceMoments::linkageTo(), from each of `rows` to each of `columns`.
[[nodiscard]] Matrix squaredLinkages(FaceSets rows, FaceSets columns);

/// Deals the positions of `sets` into sorted parts of a few hundred that lie close together. Two
/// near sets often share a part, and each `seed` gives them another chance.
[[nodiscard]] std::vector<std::vector<Index>> neighbourhoodsOf(FaceSets sets, std::uint64_t seed);

struct NearSet {
    float linkage = 0;
    Index query = 0;
    Index target = 0;
};

/// For each query, the few nearest targets below `limit`. It is exact unless there are thousands of
/// both.
[[nodiscard]] std::vector<NearSet> nearestSets(FaceSets queries, FaceSets targets, float limit,
                                               const Job& job);

} // namespace semblance
