#pragma once

#include "core/features/photo_source.h"
#include "core/search/photo_vectors.h"

namespace semblance {

/// The rows of up to `count` photos with the highest `strengths`, without those that repeat a
/// stronger one. `meanWords` is the collection's mean Signature::words, and `photos` may be null.
[[nodiscard]] std::vector<Index> strongestDistinctRows(const PhotoVectors& vectors,
                                                       const Column& strengths, Index count,
                                                       const Vector& meanWords,
                                                       const PhotoSource* photos);

} // namespace semblance
