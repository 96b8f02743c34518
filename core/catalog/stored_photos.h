#pragma once

#include "core/features/photo_source.h"
#include "core/store/library.h"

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
        if (std::optional<WordMap> stored = library_->models().wordMap(vocabulary_, photo)) {
            return std::move(*stored);
        }
        const auto [image, tokens] =
            library_->tokens().subjectOf(photo, vocabulary_.words->descriptorOptions());
        return vocabulary_.words->wordsOf(image, tokens);
    }

private:
    std::shared_ptr<Library> library_;
    StoredVocabulary vocabulary_;
};

} // namespace semblance
