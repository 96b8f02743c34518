#pragma once

#include "core/catalog/collection.h"

// From working images to visual words. Only here does a library's picture go through the network.
namespace semblance {

/// Word maps that are already in memory.
using KnownWordMaps = std::unordered_map<PhotoId, WordMap>;

struct FittedVocabulary {
    StoredVocabulary vocabulary;
    /// Those of the photos that it was fitted on.
    KnownWordMaps maps;
};

/// Computes and stores the network's tokens for those of the photos' pictures that have none. What
/// was stored before a stop is kept.
void recognisePhotos(Library& library, std::span<const PhotoKey> photos, Job& job);

[[nodiscard]] DescribedSample describePhotos(Library& library, std::span<const PhotoKey> photos,
                                             const Settings& settings, Job& job);

[[nodiscard]] FittedVocabulary fitVocabulary(const DescribedSample& sample,
                                             const Settings& settings, Job& job);

/// One for each photo: from `known`, from the library, or else from its working image, which gets
/// its tokens stored on the way. Advances the job by one for each.
[[nodiscard]] std::vector<WordMap> wordMapsOf(std::span<const PhotoKey> photos, Library& library,
                                              const StoredVocabulary& vocabulary,
                                              const KnownWordMaps& known, Job& job);

} // namespace semblance
