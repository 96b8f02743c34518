#pragma once

#include "core/base/job.h"
#include "core/base/matrix.h"
#include "core/base/photo_id.h"
#include "core/faces/face_moments.h"

#include <vector>

namespace semblance {

/// Faces that are taken for one person.
struct FaceCluster {
    FaceMoments moments;
    /// The caller's numbers for them, in no order.
    std::vector<Index> faces;
    /// Sorted. Pictures that have no other face may be left out.
    std::vector<PictureHash> pictures;
};

[[nodiscard]] std::vector<const FaceMoments*> momentsOf(std::span<const FaceCluster> clusters);

/// Average linkage: takes the two nearest clusters again and again, and joins them unless they
/// share a picture or fail looksLikeOnePerson(). It is exact for up to 2,000 clusters. More are
/// compared only with their neighbours, in a time that grows about as their number.
[[nodiscard]] std::vector<FaceCluster> linkClusters(std::vector<FaceCluster> clusters,
                                                    Index facesInAll, const Job& job);

} // namespace semblance
