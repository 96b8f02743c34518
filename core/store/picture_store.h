#pragma once

#include "core/base/photo_id.h"
#include "core/store/database.h"

namespace semblance {

/// The cache's pictures, each of which is a working image under its own hash.
class PictureStore {
public:
    explicit PictureStore(Database& cache) : cache_(&cache) {}

    /// In rising order.
    [[nodiscard]] std::vector<PictureHash> all() const;
    /// The same, with those that have lost their image but not all that was derived from it.
    [[nodiscard]] std::vector<PictureHash> allMentioned() const;
    [[nodiscard]] std::optional<Bytes> findJpeg(PictureHash picture) const;
    [[nodiscard]] static bool has(Sql& sql, PictureHash picture);

    void add(std::span<const Bytes> jpegs);
    /// With all that was derived from them.
    void remove(std::span<const PictureHash> pictures, Job& job);

    /// Takes those of `pictures` that `other` has, with the analysers' results, and returns them.
    /// What is damaged there is left out.
    std::vector<PictureHash> copyFrom(const PictureStore& other,
                                      std::span<const PictureHash> pictures);

private:
    [[nodiscard]] std::vector<PictureHash> picturesIn(std::string_view query) const;

    Database* cache_;
};

} // namespace semblance
