#pragma once

#include "core/catalog/collection.h"

#include <unordered_map>

// The steps from working images to a Snapshot, shared by indexing and by experiments.
namespace semblance {

/// Topics are trained on the first photos in order of key, at most this many.
inline constexpr Index trainingSampleSize = 4096;

/// Word maps that are already in memory.
using KnownWordMaps = std::unordered_map<PhotoId, WordMap>;

struct FittedVocabulary {
    StoredVocabulary vocabulary;
    /// Those of the photos that it was fitted on.
    KnownWordMaps maps;
};

[[nodiscard]] DescribedSample describePhotos(Library& library, std::span<const PhotoKey> photos,
                                             const Settings& settings, Job& job);
[[nodiscard]] FittedVocabulary fitVocabulary(const DescribedSample& sample,
                                             const Settings& settings, Job& job);

/// One for each photo, from `known` or else from `source`. Advances the job by one for each.
[[nodiscard]] std::vector<WordMap> wordMapsOf(std::span<const PhotoKey> photos,
                                              const PhotoSource& source, const KnownWordMaps& known,
                                              Job& job);

[[nodiscard]] WordLayout wordLayout(const Vocabulary& vocabulary, const Settings& settings);
[[nodiscard]] TrainingExtent extentOf(const Catalog& catalog);

/// Steps the trainer to its end, with a stage for each layer. `afterStep` is told whether the job
/// is being stepped by hand.
void runTrainer(TopicTrainer& trainer, Job& job, const std::function<void(bool)>& afterStep = {});

/// Why the model is of no use and what to change; absent if it is sound.
[[nodiscard]] std::optional<std::string> findFault(const TopicModel& model, const Counts& counts);

/// Encodes the collection with a stored model, and then makes that the current one. The caller
/// holds the WriterLock.
void makeCurrent(Collection& collection, StoredModel model, const KnownWordMaps& known, Job& job);

} // namespace semblance
