#pragma once

#include "core/base/matrix.h"
#include "core/faces/grouping.h"

#include <vector>

namespace semblance {

/// Gives the faces of each of `groups` one id. An id that they had before goes to the group with
/// most of its faces. A new one depends only on the picture and the box of the group's first face.
void assignGroupIds(std::span<GroupedFace> faces, std::span<const std::vector<Index>> groups);

} // namespace semblance
