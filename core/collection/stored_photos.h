#pragma once

#include "core/features/photo_source.h"
#include "core/media/jpeg.h"
#include "core/store/library.h"

namespace semblance {

/// A library's photos under one vocabulary.
class StoredPhotos final : public PhotoSource {
public:
    StoredPhotos(std::shared_ptr<Library> library, StoredVocabulary vocabulary)
        : library_(std::move(library)), vocabulary_(std::move(vocabulary)) {}

    [[nodiscard]] Image workingImage(PhotoId photo) const override {
        return decodeJpeg(library_->pictures().jpeg(pictureOf(photo)));
    }

    [[nodiscard]] Subject subject(PhotoId photo) const override {
        return library_->pictures().subject(pictureOf(photo),
                                            vocabulary_.words->descriptorOptions());
    }

    [[nodiscard]] std::optional<WordMap> findWordMap(PhotoId photo) const override {
        return library_->encodings().wordMap(vocabulary_, pictureOf(photo));
    }

private:
    [[nodiscard]] PictureHash pictureOf(PhotoId photo) const {
        return PhotoStore::pictureOf(library_->catalogue(), photo);
    }

    std::shared_ptr<Library> library_;
    StoredVocabulary vocabulary_;
};

} // namespace semblance
