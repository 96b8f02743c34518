#pragma once

#include "core/base/job.h"
#include "core/base/photo_id.h"
#include "core/faces/face.h"

namespace semblance {

/// From 1 to below 2^53, so that JSON keeps it exact. Zero is no group yet.
using FaceGroupId = std::int64_t;

/// Two sets of faces are taken for one person below this FaceMoments::linkageTo().
[[nodiscard]] float samePersonLinkage();

struct GroupedFace {
    Face face;
    PictureHash picture = 0;
    FaceGroupId group = 0;

    friend bool operator==(const GroupedFace&, const GroupedFace&) = default;
};

/// Gives every face a group, which may be one of its own. Those that have none are the new ones;
/// the others move only if the new ones call for it, and a group keeps its id as it grows.
/// Two faces of one picture never share a group, and a face that is not clear may join one but
/// never brings two together. The time grows about as the number of faces, and is far less for a
/// few new ones. The faces of one picture must follow each other.
void groupFaces(std::span<GroupedFace> faces, const Job& job);

} // namespace semblance
