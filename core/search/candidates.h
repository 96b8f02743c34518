#pragma once

#include "core/base/job.h"
#include "core/features/vocabulary.h"
#include "core/search/photo_vectors.h"

namespace semblance {

/// The rows of the few photos that are worth comparing with a picture by geometry: those most like
/// it as it is, and as it may have been before it was mirrored, turned or cut out.
[[nodiscard]] std::vector<Index>
verificationCandidates(const Image& workingImage, const Signature& signature,
                       const Vocabulary& vocabulary, const WordLayout& layout,
                       const PhotoVectors& vectors, std::span<const Index> excluded, Job& job);

} // namespace semblance
