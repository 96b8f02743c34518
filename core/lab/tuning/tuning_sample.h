#pragma once

#include "core/collection/collection_state.h"
#include "core/indexing/learning.h"

namespace semblance {

/// Tuning works on the first photos in order of key, at most this many, so that it reacts as fast
/// whatever the size of the collection.
inline constexpr Index tuningSampleSize = 1024;

[[nodiscard]] std::vector<PhotoKey> tuningKeys(const Catalogue& catalogue);

/// The photos that tuning works on, as words of one vocabulary.
struct TuningSample {
    StoredVocabulary vocabulary;
    /// These three run in parallel.
    std::vector<PhotoKey> keys;
    std::vector<WordMap> maps;
    Counts counts;
    std::shared_ptr<const PhotoSource> photos;

    /// Word maps that are neither in `fitted` nor stored are made from the working images.
    [[nodiscard]] static TuningSample of(const std::shared_ptr<Library>& library,
                                         std::vector<PhotoKey> keys, FittedVocabulary fitted,
                                         Job& job);

    /// The last few rows are never trained on, unless there are hardly any.
    [[nodiscard]] Index trainingRows() const;
    [[nodiscard]] Counts heldOut() const;

    /// The first `count` photos under a model of this vocabulary.
    [[nodiscard]] Snapshot snapshotUnder(StoredModel model, Settings settings, Index count) const;
};

} // namespace semblance
