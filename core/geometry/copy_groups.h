#pragma once

#include "core/base/job.h"
#include "core/features/photo_source.h"
#include "core/hashing/codes.h"

#include <span>

namespace semblance {

using PhotoGroup = std::vector<PhotoId>;

/// The groups of two or more of `photos` that are copies of one photograph, in their given order.
/// Each photo is compared with a few others at most.
[[nodiscard]] std::vector<PhotoGroup> groupCopies(std::span<const PhotoKey> photos,
                                                  const PhotoSource& source, Job& job);

/// The same for a collection too large to find every photo's keypoints. Only photos with near codes
/// are compared, which misses most crops.
[[nodiscard]] std::vector<PhotoGroup> groupCopiesByCode(std::span<const PhotoKey> photos,
                                                        const Codes& codes,
                                                        const PhotoSource& source, Job& job);

} // namespace semblance
