#pragma once

#include "core/features/photo_source.h"
#include "core/store/library.h"

namespace semblance {

/// Throws PhotoGone, or DamagedCache if the cache is stamped as having the picture.
[[nodiscard]] Image workingImageOf(Library& library, PictureHash picture);

/// The same, with the stored results that the descriptor needs.
[[nodiscard]] Subject subjectOf(Library& library, PictureHash picture,
                                const DescriptorOptions& descriptor);

/// A library's photos under one vocabulary.
class StoredPhotos final : public PhotoSource {
public:
    /// `modelHash` is that of a model whose photos all have their word maps, if there is one.
    StoredPhotos(std::shared_ptr<Library> library, StoredVocabulary vocabulary,
                 std::uint64_t modelHash = 0)
        : library_(std::move(library)), vocabulary_(std::move(vocabulary)), modelHash_(modelHash) {}

    [[nodiscard]] Image workingImage(PhotoId photo) const override;
    [[nodiscard]] Image pictureAt(PhotoKey key) const override {
        return workingImageOf(*library_, key.picture);
    }
    [[nodiscard]] Subject subject(PhotoId photo) const override;
    [[nodiscard]] std::optional<WordMap> findWordMap(PhotoId photo) const override;

private:
    [[nodiscard]] PictureHash pictureOf(PhotoId photo) const;

    std::shared_ptr<Library> library_;
    StoredVocabulary vocabulary_;
    std::uint64_t modelHash_;
};

} // namespace semblance
