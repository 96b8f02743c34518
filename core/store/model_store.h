#pragma once

#include "core/features/vocabulary.h"
#include "core/search/photo_vectors.h"
#include "core/search/profile_space.h"
#include "core/store/database.h"

namespace semblance {

using VocabularyId = std::int64_t;
using ModelId = std::int64_t;

struct StoredVocabulary {
    /// Zero until it is stored.
    VocabularyId id = 0;
    std::shared_ptr<const Vocabulary> words;
};

/// The collection as it was when a model was trained.
struct TrainingExtent {
    std::int64_t photos = 0;
    /// Photos with higher ids came later.
    PhotoId lastPhoto = 0;
};

struct StoredModel {
    /// Zero until it is stored.
    ModelId id = 0;
    StoredVocabulary vocabulary;
    std::shared_ptr<const TopicModel> topics;
    /// The settings that made it, as a preset.
    std::string settings;
    TrainingExtent extent;
    /// Null until the model is first made current.
    std::shared_ptr<const ProfileSpace> profiles;
};

/// Why a model is kept, other than by a run.
enum class Role : std::uint8_t {
    Current,
    /// The one that undo brings back.
    Previous,
    /// Trained, while the collection is still being encoded with it.
    Next
};

/// Everything that is derived from the working images, keyed by the vocabulary or model that made
/// it.
class ModelStore {
public:
    explicit ModelStore(Database& database) : database_(&database) {}

    /// Stores the model, and its vocabulary if that is new, and fills in their ids. `keep` runs in
    /// the same transaction, and must give the model a role or a run.
    void add(StoredModel& model, const std::function<void(Sql&)>& keep);
    void add(StoredModel& model, Role role);
    [[nodiscard]] StoredModel load(ModelId model) const;

    /// Null if there is none.
    [[nodiscard]] std::shared_ptr<const ProfileSpace> profileSpace(const StoredModel& model) const;
    /// Stores `model.profiles`, and drops the vectors that were made without it.
    void addProfileSpace(const StoredModel& model);

    [[nodiscard]] std::optional<ModelId> holderOf(Role role) const;
    /// Makes `model` current, its settings the library's and the current one previous, and drops
    /// what nothing needs any more.
    void promote(const StoredModel& model);
    /// Drops the models that have neither role nor run, and the photos' data for all without a
    /// role.
    static void dropUnused(Sql& sql);

    [[nodiscard]] std::optional<WordMap> wordMap(const StoredVocabulary& vocabulary,
                                                 PhotoId photo) const;
    /// Those of at most `most` photos.
    [[nodiscard]] PhotoVectors vectors(const StoredModel& model, std::int64_t most) const;
    /// Those that are stored, in the given order.
    [[nodiscard]] PhotoVectors vectorsOf(const StoredModel& model,
                                         std::span<const PhotoId> photos) const;
    [[nodiscard]] std::int64_t vectorCount(ModelId model) const;
    /// The three spans run in parallel.
    void addEncoded(const StoredModel& model, std::span<const PhotoKey> photos,
                    std::span<const WordMap> maps, std::span<const PackedSignature> signatures);

    /// Empty if there is none.
    [[nodiscard]] Bytes layout(ModelId model) const;
    void setLayout(ModelId model, ByteView layout);

private:
    Database* database_;
};

} // namespace semblance
