#pragma once

#include "core/search/code_index.h"
#include "core/store/model_store.h"

namespace semblance {

/// The binary codes of a large collection. Each is stored with the photo's profile, in rows narrow
/// enough that a query can fetch some hundreds of them.
class CodeStore {
public:
    explicit CodeStore(Database& database) : database_(&database) {}

    /// Without a SignatureSource, and in order of id. Absent if the model has no hash.
    [[nodiscard]] std::optional<CodeIndex> load(const StoredModel& model) const;
    [[nodiscard]] std::int64_t count(ModelId model) const;
    [[nodiscard]] std::vector<Match> cosinesWith(ModelId model, const Vector& profile,
                                                 std::span<const PhotoId> photos) const;

    /// Drops the codes of any hash before it.
    void setHash(ModelId model, const Projection& hash);
    /// Hashes and stores the photos' profiles, and returns their codes.
    Codes add(ModelId model, const Projection& hash, std::span<const PhotoKey> photos,
              std::span<const PackedSignature> signatures);

private:
    Database* database_;
};

} // namespace semblance
