#include "core/query/browse.h"

#include <algorithm>
#include <cstring>

namespace semblance {

std::vector<PhotoId> photosInOrder(const Catalog& catalog, PhotoOrder order) {
    std::vector<const Photo*> photos(catalog.photos.size());
    std::ranges::transform(catalog.photos, photos.begin(),
                           [](const Photo& photo) { return &photo; });
    std::ranges::sort(photos, [order](const Photo* a, const Photo* b) {
        if (order != PhotoOrder::ByName && a->date() != b->date()) {
            return (a->date() < b->date()) == (order == PhotoOrder::OldestFirst);
        }
        return strverscmp(a->file.path.c_str(), b->file.path.c_str()) < 0;
    });
    std::vector<PhotoId> ids(photos.size());
    std::ranges::transform(photos, ids.begin(), [](const Photo* photo) { return photo->key.id; });
    return ids;
}

} // namespace semblance
