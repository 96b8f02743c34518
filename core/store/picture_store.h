#pragma once

#include "core/base/photo_id.h"
#include "core/features/colour_layout.h"
#include "core/features/descriptor.h"
#include "core/search/embedding_index.h"
#include "core/store/database.h"

namespace semblance {

enum class NetworkOutput : std::uint8_t { Tokens, Embedding };

/// The cache's pictures: each one's working image, and what the networks made of it.
class PictureStore {
public:
    explicit PictureStore(Database& cache) : cache_(&cache) {}

    /// In rising order.
    [[nodiscard]] std::vector<PictureHash> all() const;
    /// Throws PhotoGone.
    [[nodiscard]] Bytes jpeg(PictureHash picture) const;
    [[nodiscard]] std::optional<Bytes> findJpeg(PictureHash picture) const;
    /// Each goes under its own hash.
    void add(std::span<const Bytes> jpegs);
    /// With all that was derived from them.
    void remove(std::span<const PictureHash> pictures, Job& job);

    /// With as much as is kept of what these options need. Throws PhotoGone.
    [[nodiscard]] Subject subject(PictureHash picture, const DescriptorOptions& options) const;

    /// Those of `photos` whose pictures have no such output, in the given order.
    [[nodiscard]] std::vector<PhotoKey> lacking(NetworkOutput output,
                                                std::span<const PhotoKey> photos) const;

    void add(NetworkOutput output, PictureHash picture, ByteView blob);

    /// Appends those of `photos` whose embeddings are stored.
    void readEmbeddings(std::vector<PhotoKey> photos, EmbeddingIndex& index) const;

    void
    forEachColourLayout(const std::function<void(PictureHash, const ColourLayout&)>& visit) const;
    void addColourLayouts(std::span<const std::pair<PictureHash, Bytes>> layouts);

    /// Takes those of `pictures` that `other` has, with the networks' outputs, and returns them.
    /// What is damaged there is left out.
    std::vector<PictureHash> copyFrom(const PictureStore& other,
                                      std::span<const PictureHash> pictures);

private:
    Database* cache_;
};

} // namespace semblance
