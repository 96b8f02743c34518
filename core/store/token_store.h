#pragma once

#include "core/base/photo_id.h"
#include "core/features/descriptor.h"
#include "core/store/database.h"

namespace semblance {

/// What the network made of each photo. It depends on the working image alone, so every vocabulary
/// and model shares it.
class TokenStore {
public:
    explicit TokenStore(Database& database) : database_(&database) {}

    /// The working image, with the tokens if the descriptor needs them. Tokens that are not stored
    /// are computed and stored.
    [[nodiscard]] Subject subjectOf(PhotoId photo, const DescriptorOptions& descriptor);
    /// Computes and stores the tokens of those of `photos` that have none. What was stored before a
    /// stop is kept.
    void complete(std::span<const PhotoKey> photos, Job& job);

private:
    Bytes compute(PhotoId photo, const Image& image);

    Database* database_;
};

} // namespace semblance
