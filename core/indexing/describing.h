#pragma once

#include "core/collection/collection_state.h"
#include "core/features/described_sample.h"
#include "core/settings/settings.h"
#include "core/store/library.h"
#include "core/topics/count_stream.h"

// From working images and the analysers' results to visual words.
namespace semblance {

/// Word maps that are already in memory.
using KnownWordMaps = std::unordered_map<PhotoId, WordMap>;

struct FittedVocabulary {
    StoredVocabulary vocabulary;
    /// Those that fitting it gave on the way.
    KnownWordMaps maps;
};

/// It first has the analysers that the settings need run on all of `photos`.
[[nodiscard]] DescribedSample describePhotos(Library& library, std::span<const PhotoKey> photos,
                                             const Settings& settings, Job& job);

[[nodiscard]] FittedVocabulary fitVocabulary(const DescribedSample& sample,
                                             const Settings& settings, Job& job);

/// One for each photo: from `known`, from the library, or else from its picture. Advances the job
/// by one for each.
[[nodiscard]] std::vector<WordMap> wordMapsOf(std::span<const PhotoKey> photos, Library& library,
                                              const StoredVocabulary& vocabulary,
                                              const KnownWordMaps& known, Job& job);

/// The words of all `photos`, which it finds first. It keeps them in `fitted` if they are one part,
/// and else in the library. All three must outlive the stream.
[[nodiscard]] CountStream streamWords(std::span<const PhotoKey> photos, Library& library,
                                      FittedVocabulary& fitted, Job& job);

} // namespace semblance
