#pragma once

#include "core/base/job.h"
#include "core/search/code_index.h"
#include "core/search/photo_source.h"

#include <span>

namespace semblance {

using PhotoGroup = std::vector<PhotoId>;

/// The groups of two or more of `photos` that are copies of one photograph, in their given order.
/// Each photo is compared with a few others at most.
[[nodiscard]] std::vector<PhotoGroup> groupCopies(std::span<const PhotoKey> photos,
                                                  const PhotoSource& source, Job& job);

/// The same for a collection too large to find every photo's landmarks. Only photos with near codes
/// are compared, which misses most crops.
[[nodiscard]] std::vector<PhotoGroup> groupCopiesByCode(const CodeIndex& index,
                                                        const PhotoSource& source, Job& job);

} // namespace semblance
