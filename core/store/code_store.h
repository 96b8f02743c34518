#pragma once

#include "core/search/code_index.h"
#include "core/store/model_store.h"

namespace semblance {

/// The index of a large collection: each photo's binary code, stored with its profile in rows
/// narrow enough that a query can fetch some hundreds of them.
class CodeStore {
public:
    explicit CodeStore(Database& database) : database_(&database) {}

    /// Without a SignatureSource. Absent if the model has no hash.
    [[nodiscard]] std::optional<CodeIndex> load(const StoredModel& model) const;

    [[nodiscard]] std::vector<Match> cosinesWith(const StoredModel& model, const Vector& profile,
                                                 std::span<const PhotoId> photos) const;

    /// Drops the codes of any hash before it.
    void setHash(const StoredModel& model, const Projection& hash);
    /// Hashes and stores the photos' profiles, and returns their codes.
    Codes add(const StoredModel& model, const Projection& hash, std::span<const PhotoKey> photos,
              std::span<const PackedSignature> signatures);

    /// The photos that have a code under any model, bar those that are `known`.
    [[nodiscard]] std::vector<PhotoKey>
    keysExcept(const std::function<bool(PhotoKey)>& known) const;
    /// Under every model.
    void remove(std::span<const PhotoKey> photos);

private:
    Database* database_;
};

} // namespace semblance
