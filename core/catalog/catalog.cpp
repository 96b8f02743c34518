#include "core/catalog/catalog.h"

#include <algorithm>

namespace semblance {

const Photo* Catalog::find(PhotoId id) const {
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

std::vector<PhotoKey> Catalog::keys() const {
    std::vector<PhotoKey> keys(photos.size());
    std::ranges::transform(photos, keys.begin(), &Photo::key);
    std::ranges::sort(keys);
    return keys;
}

} // namespace semblance
