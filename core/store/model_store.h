#pragma once

#include "core/store/database.h"
#include "core/store/stored_model.h"

namespace semblance {

/// Why a model is kept, other than by a run.
enum class Role : std::uint8_t {
    Current,
    /// The one that undo brings back.
    Previous,
    /// Trained, while the collection is still being encoded with it.
    Next
};

/// The catalogue's models. Topic names and runs refer to them, and no later training would give the
/// same ones, so they are not left to the cache.
class ModelStore {
public:
    explicit ModelStore(Database& database) : database_(&database) {}

    /// Stores the model, and its vocabulary if that is new, and fills in their ids. `keep` runs in
    /// the same transaction, and must give the model a role or a run.
    void add(StoredModel& model, const std::function<void(Sql&)>& keep);
    void add(StoredModel& model, Role role);
    /// Without its profile space.
    [[nodiscard]] StoredModel load(ModelId model) const;

    [[nodiscard]] static std::uint64_t vocabularyHash(Sql& sql, VocabularyId vocabulary);
    [[nodiscard]] static ModelHashes hashesOf(Sql& sql, ModelId model);
    /// Those of the models that have a role.
    [[nodiscard]] std::vector<ModelHashes> hashesInUse() const;

    [[nodiscard]] std::optional<ModelId> holderOf(Role role) const;
    /// Those of the model that has the role, as a preset.
    [[nodiscard]] std::optional<std::string> settingsOf(Role role) const;
    /// Makes `model` current, its settings the library's and the current one previous, and drops
    /// what nothing needs any more.
    void promote(const StoredModel& model);
    /// Drops the models that have neither role nor run.
    static void dropUnused(Sql& sql);

private:
    Database* database_;
};

} // namespace semblance
