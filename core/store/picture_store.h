#pragma once

#include "core/base/photo_id.h"
#include "core/store/database.h"

namespace semblance {

/// The cache's pictures: each one's working image, and what the network made of it.
class PictureStore {
public:
    explicit PictureStore(Database& cache) : cache_(&cache) {}

    /// In rising order.
    [[nodiscard]] std::vector<PictureHash> all() const;
    /// Throws PhotoGone.
    [[nodiscard]] Bytes jpeg(PictureHash picture) const;
    /// Each goes under its own hash.
    void add(std::span<const Bytes> jpegs);
    /// With all that was derived from them.
    void remove(std::span<const PictureHash> pictures, Job& job);

    /// Empty if there are none.
    [[nodiscard]] Bytes tokens(PictureHash picture) const;
    [[nodiscard]] bool hasTokens(PictureHash picture) const;
    void addTokens(PictureHash picture, ByteView tokens);

    /// Takes those of `pictures` that `other` has, with their tokens, and returns them. What is
    /// damaged there is left out.
    std::vector<PictureHash> copyFrom(const PictureStore& other,
                                      std::span<const PictureHash> pictures);

private:
    Database* cache_;
};

} // namespace semblance
