#pragma once

#include "core/base/job.h"
#include "core/base/photo_id.h"
#include "core/features/descriptor.h"
#include "core/features/options.h"
#include "core/features/whitening.h"

#include <functional>

namespace semblance {

/// A descriptor followed by the whitening of its texture channel: the space that words live in.
struct BlockSpace {
    DescriptorOptions options;
    std::shared_ptr<const Descriptor> descriptor;
    Whitening whitening;
    /// The collection's mean Description::whole, if the options weigh blocks.
    Vector meanWhole;

    [[nodiscard]] Description describe(const Subject& subject) const;
};

/// The photos that a vocabulary is fitted on. They are kept in this form so that fitting it, or
/// fitting another, computes no descriptor twice.
struct DescribedSample {
    BlockSpace space;
    std::vector<PhotoKey> photos;
    std::vector<Description> descriptions;
    /// Each description has only some of its picture's blocks.
    bool thinned = false;
    /// If so, the colours of all blocks of each.
    std::vector<Matrix> colours;
};

/// Describes as many of the first of `photos` as fit in about 150 MB. There must be at least one.
/// Any thousand photos have all textures, but a network has words for rare subjects, so it gives
/// fewer blocks of more photos.
[[nodiscard]] DescribedSample describeSample(std::span<const PhotoKey> photos,
                                             const std::function<Subject(PhotoKey)>& subjectOf,
                                             const DescriptorOptions& options, Job& job);

/// About `count` rows of one channel, equally many from each photo and chosen by its content.
[[nodiscard]] Matrix sampleBlocks(std::span<const Description> descriptions,
                                  std::span<const PhotoKey> photos, Channel channel, Index count,
                                  std::uint64_t seed);

} // namespace semblance
