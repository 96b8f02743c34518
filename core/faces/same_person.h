#pragma once

#include "core/faces/face_moments.h"

namespace semblance {

/// No two sets of faces are taken for one person from this FaceMoments::linkageTo() on.
inline constexpr float widestLinkage = 0.56F;

/// Whether `a` and `b` are near enough to be taken for one person, among `facesInAll` faces.
[[nodiscard]] bool looksLikeOnePerson(const FaceMoments& a, const FaceMoments& b,
                                      Eigen::Index facesInAll);

} // namespace semblance
