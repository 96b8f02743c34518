#pragma once

#include "core/collection/collection.h"
#include "core/indexing/indexing.h"
#include "core/query/pipeline.h"
#include "tests/support/photos.h"

#include <algorithm>

namespace semblance::test {

/// A folder as it was when this was made, under a small model.
class IndexedPhotos {
public:
    explicit IndexedPhotos(const TemporaryFolder& folder)
        : collection_(folder.path(), library_.path()) {
        Job job;
        indexCollection(collection_, {.settings = smallSettings()}, job);
    }

    [[nodiscard]] Collection& collection() { return collection_; }
    [[nodiscard]] const Snapshot& snapshot() const { return *collection_.snapshot(); }
    [[nodiscard]] const Catalogue& catalogue() const { return *collection_.catalogue(); }

    [[nodiscard]] PhotoId idOf(const std::string& path) const {
        return std::ranges::find(catalogue().photos, path,
                                 [](const Photo& photo) { return photo.file.path; })
            ->key.id;
    }
    [[nodiscard]] PhotoId idOf(int kind, int variant) const {
        return idOf(photoName(kind, variant));
    }
    [[nodiscard]] const std::string& pathOf(PhotoId photo) const {
        return catalogue().find(photo)->file.path;
    }

    [[nodiscard]] std::vector<Match> verifiedResults(const Query& query) const {
        Job job;
        return answer(query, collection_.state(), job).matches;
    }

    [[nodiscard]] std::vector<Match> results(Query query) const {
        query.verify = false;
        return verifiedResults(query);
    }

    /// How many of the first `top` matches are of this kind.
    [[nodiscard]] std::ptrdiff_t countOfKind(std::span<const Match> matches, int kind,
                                             std::size_t top) const {
        return std::ranges::count_if(matches.first(top), [&](const Match& match) {
            return pathOf(match.photo).starts_with("kind" + std::to_string(kind));
        });
    }

private:
    TemporaryFolder library_;
    Collection collection_;
};

inline constexpr int sharedKinds = 4;
inline constexpr int sharedVariants = 12;

/// Indexed once for all the tests that only read.
inline IndexedPhotos& sharedPhotos() {
    static const PhotoFolder folder(sharedKinds, sharedVariants);
    static IndexedPhotos photos(folder);
    return photos;
}

} // namespace semblance::test
