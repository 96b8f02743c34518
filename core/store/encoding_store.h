#pragma once

#include "core/search/photo_vectors.h"
#include "core/store/model_store.h"
#include "core/topics/diagnostics.h"

namespace semblance {

/// What the cache holds of the pictures under each vocabulary and model. Those go by their hashes,
/// so that a cache can never be read under another model than the one that filled it.
class EncodingStore {
public:
    explicit EncodingStore(Database& cache) : cache_(&cache) {}

    /// Null if there is none.
    [[nodiscard]] std::shared_ptr<const ProfileSpace> profileSpace(const StoredModel& model) const;
    /// Stores `model.profiles`, and drops the vectors that were made without it.
    void addProfileSpace(const StoredModel& model);

    [[nodiscard]] std::optional<WordMap> wordMap(const StoredVocabulary& vocabulary,
                                                 PictureHash picture) const;

    /// The two are stored together. Throws DamagedCache if the picture has only its vector.
    void requireWordMapBesideVector(const ModelHashes& model, PictureHash picture) const;
    /// Drops the vectors and codes whose word maps or vectors a mend has dropped, so that those
    /// photos are encoded again.
    void dropIncomplete(const StoredModel& model);

    /// Those of `photos` that are stored, in the given order.
    [[nodiscard]] PhotoVectors vectorsOf(const StoredModel& model,
                                         std::span<const PhotoKey> photos) const;
    /// The same in the order of the disk, for all or most of the photos. They must be in order of
    /// key.
    [[nodiscard]] PhotoVectors allVectors(const StoredModel& model,
                                          std::span<const PhotoKey> photos) const;
    void addWordMaps(const StoredVocabulary& vocabulary, std::span<const PhotoKey> photos,
                     std::span<const WordMap> maps);
    /// The three spans run in parallel.
    void add(const StoredModel& model, std::span<const PhotoKey> photos,
             std::span<const WordMap> maps, std::span<const PackedSignature> signatures);

    /// Empty if there is none.
    [[nodiscard]] Bytes layout(const StoredModel& model) const;
    void setLayout(const StoredModel& model, ByteView layout);

    /// How indexing's training of the model went; empty if that is not kept.
    [[nodiscard]] std::vector<CurvePoint> curve(const StoredModel& model) const;
    void setCurve(const StoredModel& model, std::span<const CurvePoint> curve);

    /// Drops all that was made with other models and vocabularies.
    void keepOnly(std::span<const ModelHashes> kept);

private:
    Database* cache_;
};

} // namespace semblance
