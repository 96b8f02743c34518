#pragma once

#include "core/faces/face_moments.h"

#include <optional>

namespace semblance {

/// No two sets of faces are taken for one person from this FaceMoments::linkageTo() on. From
/// 0.52 to 0.6 does about as well on Labeled Faces in the Wild.
inline constexpr float widestLinkage = 0.56F;

/// Whether `a` and `b` are near enough to be taken for one person, among `facesInAll` faces.
[[nodiscard]] bool looksLikeOnePerson(const FaceMoments& a, const FaceMoments& b,
                                      Eigen::Index facesInAll);

/// How badly a face that is not clear fits `group`, or nothing if it may not join it.
[[nodiscard]] std::optional<float>
misfitOfUnclearFace(const FaceMoments& face, const FaceMoments& group, Eigen::Index facesInAll);

} // namespace semblance
