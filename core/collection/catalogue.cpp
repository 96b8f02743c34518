#include "core/collection/catalogue.h"

#include <algorithm>

namespace semblance {

const Photo* Catalogue::find(PhotoId id) const {
    if (photos.empty() || id < photos.front().key.id || id > photos.back().key.id) {
        return nullptr;
    }
    // Ids rise by at least 1, so only the gaps that removed photos left have to be searched.
    const PhotoId last = std::ssize(photos) - 1;
    const auto found = std::ranges::lower_bound(
        photos.begin() + std::max<PhotoId>(0, last - (photos.back().key.id - id)),
        photos.begin() + std::min(last, id - photos.front().key.id), id, {},
        [](const Photo& photo) { return photo.key.id; });
    return found->key.id == id ? &*found : nullptr;
}

bool Catalogue::holds(PhotoKey key) const {
    const Photo* photo = find(key.id);
    return photo != nullptr && photo->key == key && isCached(*photo);
}

std::vector<PhotoKey> Catalogue::keys(Index count) const {
    std::vector<PhotoKey> keys;
    keys.reserve(photos.size());
    for (const Photo& photo : photos) {
        if (isCached(photo)) {
            keys.push_back(photo.key);
        }
    }
    if (count < std::ssize(keys)) {
        std::ranges::nth_element(keys, keys.begin() + count);
        keys.resize(count);
    }
    std::ranges::sort(keys);
    return keys;
}

std::vector<PhotoKey> Catalogue::keysBeside(std::span<const PhotoKey> keys) const {
    std::vector<bool> among(photos.size());
    for (const PhotoKey& key : keys) {
        among[find(key.id) - photos.data()] = true;
    }
    std::vector<PhotoKey> others;
    for (std::size_t i = 0; i < among.size(); ++i) {
        if (!among[i] && isCached(photos[i])) {
            others.push_back(photos[i].key);
        }
    }
    return others;
}

Index Catalogue::photosIn(const Folder& folder) const {
    return std::ranges::count_if(photos, [top = folders.topOf(folder)](const Photo& photo) {
        return placeHolds(top, photo.file.path);
    });
}

} // namespace semblance
