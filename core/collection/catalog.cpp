#include "core/collection/catalog.h"

#include <algorithm>

namespace semblance {

const Photo* Catalog::find(PhotoId id) const {
    const auto found =
        std::ranges::lower_bound(photos, id, {}, [](const Photo& photo) { return photo.key.id; });
    return found != photos.end() && found->key.id == id ? &*found : nullptr;
}

std::vector<PhotoKey> Catalog::keys() const {
    std::vector<PhotoKey> keys(photos.size());
    std::ranges::transform(photos, keys.begin(), &Photo::key);
    std::ranges::sort(keys);
    return keys;
}

GroundTruth Catalog::subFolderTruth() const {
    GroundTruth truth;
    for (const Photo& photo : photos) {
        truth.addBySubFolder(photo.key.id, photo.file.path);
    }
    return truth;
}

} // namespace semblance
