#pragma once

#include "core/library/library.h"
#include "core/search/photo_source.h"

namespace semblance {

/// A library's photos under one vocabulary. A word map that is not stored is made on the spot.
class StoredPhotos final : public PhotoSource {
public:
    StoredPhotos(std::shared_ptr<Library> library, StoredVocabulary vocabulary)
        : library_(std::move(library)), vocabulary_(std::move(vocabulary)) {}

    [[nodiscard]] Image workingImage(PhotoId photo) const override {
        return library_->photos().workingImage(photo);
    }

    [[nodiscard]] WordMap wordMap(PhotoId photo) const override {
        std::optional<WordMap> stored = library_->models().wordMap(vocabulary_, photo);
        return stored ? std::move(*stored) : vocabulary_.words->wordsOf(workingImage(photo));
    }

private:
    std::shared_ptr<Library> library_;
    StoredVocabulary vocabulary_;
};

} // namespace semblance
