#include "core/indexing/cache_upkeep.h"

#include "core/collection/cache_stamps.h"
#include "core/collection/collection.h"

#include <unordered_set>

namespace semblance {

bool noteUncached(Collection& collection) {
    const auto catalogue = collection.catalogue();
    std::vector<PictureHash> lacking = picturesLacking(*collection.library(), *catalogue);
    if (lacking == catalogue->uncached) {
        return false;
    }
    Catalogue corrected = *catalogue;
    corrected.uncached = std::move(lacking);
    collection.publish(std::move(corrected));
    return true;
}

void pruneCache(const Collection& collection, std::span<const PhotoKey> dropped, Job& job) {
    if (dropped.empty()) {
        return;
    }
    std::unordered_set<PictureHash> unused;
    std::ranges::transform(dropped, std::inserter(unused, unused.end()), &PhotoKey::picture);
    for (const auto catalogue = collection.catalogue(); const Photo& photo : catalogue->photos) {
        photo.forEachPicture([&](PictureHash picture) { unused.erase(picture); });
    }
    collection.library()->codes().remove(dropped);
    collection.library()->pictures().remove(std::vector(unused.begin(), unused.end()), job);
}

void reconcileCache(Collection& collection, Job& job) {
    noteUncached(collection);
    const auto catalogue = collection.catalogue();
    Library& library = *collection.library();
    if (const std::vector<PictureHash> unused = picturesUnused(library, *catalogue);
        !unused.empty()) {
        library.codes().remove(
            library.codes().keysExcept(std::bind_front(&Catalogue::holds, catalogue)));
        library.pictures().remove(unused, job);
    }
}

} // namespace semblance
