#pragma once

#include "core/store/library.h"

namespace semblance {

/// A library's signatures under one model.
class StoredSignatures final : public SignatureSource {
public:
    StoredSignatures(std::shared_ptr<Library> library, StoredModel model)
        : library_(std::move(library)), model_(std::move(model)) {}

    [[nodiscard]] PhotoVectors vectorsOf(std::span<const PhotoKey> photos) const override {
        return library_->encodings().vectorsOf(model_, photos);
    }

    [[nodiscard]] std::vector<Match> cosinesWith(const Vector& profile,
                                                 std::span<const PhotoId> photos) const override {
        return library_->codes().cosinesWith(model_, profile, photos);
    }

private:
    std::shared_ptr<Library> library_;
    StoredModel model_;
};

} // namespace semblance
