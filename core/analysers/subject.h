#pragma once

#include "core/analysers/analyser.h"
#include "core/features/descriptor.h"

namespace semblance {

struct EmbeddingSpace;

/// Gives an analyser's stored result for one picture, if there is one.
using StoredResult = std::function<std::optional<Bytes>(ResultKind)>;

/// A working image with all that the descriptor needs of the analysers. What is not `stored`, as
/// for a picture from outside, is computed. The last few of those are remembered, since a dropped
/// picture is looked at again with every move of a slider.
[[nodiscard]] Subject subjectOf(Image workingImage, const DescriptorOptions& descriptor,
                                const StoredResult& stored = {});

/// The same for its unit vector alone.
[[nodiscard]] Vector embeddingOf(const Image& workingImage, const EmbeddingSpace& space,
                                 const StoredResult& stored = {});

} // namespace semblance
