#pragma once

#include "core/collection/collection.h"
#include "core/topics/count_stream.h"

// From working images to visual words. A picture that recognisePhotos() has not seen goes through
// the networks here.
namespace semblance {

/// Word maps that are already in memory.
using KnownWordMaps = std::unordered_map<PhotoId, WordMap>;

struct FittedVocabulary {
    StoredVocabulary vocabulary;
    /// Those that fitting it gave on the way.
    KnownWordMaps maps;
};

[[nodiscard]] DescribedSample describePhotos(Library& library, std::span<const PhotoKey> photos,
                                             const Settings& settings, Job& job);

[[nodiscard]] FittedVocabulary fitVocabulary(const DescribedSample& sample,
                                             const Settings& settings, Job& job);

/// One for each photo: from `known`, from the library, or else from its working image, which gets
/// the networks' outputs stored on the way. Advances the job by one for each.
[[nodiscard]] std::vector<WordMap> wordMapsOf(std::span<const PhotoKey> photos, Library& library,
                                              const StoredVocabulary& vocabulary,
                                              const KnownWordMaps& known, Job& job);

/// The words of all `photos`, which it finds first. It keeps them in `fitted` if they are one part,
/// and else in the library. All three must outlive the stream.
[[nodiscard]] CountStream streamWords(std::span<const PhotoKey> photos, Library& library,
                                      FittedVocabulary& fitted, Job& job);

} // namespace semblance
