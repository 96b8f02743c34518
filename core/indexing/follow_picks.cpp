#include "core/indexing/follow_picks.h"

#include "core/catalog/photo_json.h"
#include "core/indexing/heir_search.h"

#include <fmt/format.h>

namespace semblance {
namespace {

void giveBackToReturned(Collection& collection) {
    const CollectionState state = collection.state();
    std::vector<PhotoId> returned;
    for (const auto& [id, heir] : state.picks->heirs) {
        // A file that has just gone to the trash may still be in the Catalog.
        std::error_code unknown;
        if (const Photo* photo = state.catalog->find(id);
            photo != nullptr && exists(state.catalog->fileOf(*photo), unknown)) {
            returned.push_back(id);
        }
    }
    if (!returned.empty()) {
        collection.editPicks([&](Picks& picks) {
            std::ranges::for_each(returned, std::bind_front(&Picks::takeBack, &picks));
        });
    }
}

/// The photos up to this id all have their pictures in the cache.
PhotoId lastComparable(const Catalog& catalog) {
    if (catalog.uncached.empty()) {
        return catalog.photos.empty() ? 0 : catalog.photos.back().key.id;
    }
    const auto lacking =
        std::ranges::find_if_not(catalog.photos, std::bind_front(&Catalog::isCached, &catalog));
    return lacking != catalog.photos.end() ? lacking->key.id - 1 : catalog.photos.back().key.id;
}

} // namespace

void followPicks(Collection& collection, PhotoId newestBefore, Job& job) {
    Library& library = *collection.library();
    library.missing().keepImages(std::bind_front(&PictureStore::findJpeg, library.pictures()));
    collection.loadPicks();
    giveBackToReturned(collection);

    const CollectionState state = collection.state();
    const Catalog& catalog = *state.catalog;
    const PhotoId newest = catalog.photos.empty() ? 0 : catalog.photos.back().key.id;
    std::vector<MissingPhoto> sought;
    std::ranges::copy_if(state.picks->missing, std::back_inserter(sought),
                         [&](const MissingPhoto& photo) { return photo.compared < newest; });
    if (!sought.empty()) {
        const std::map<PhotoId, PhotoId> heirs = findHeirs(sought, newestBefore, state, job);
        if (!heirs.empty()) {
            collection.editPicks([&](Picks& picks) {
                for (const auto& [photo, heir] : heirs) {
                    // The person may have linked it meanwhile.
                    if (!picks.heirs.contains(photo)) {
                        picks.passOn(photo, catalog.pairs.shownFor(heir));
                    }
                }
            });
            const auto [photo, heir] = *heirs.begin();
            job.notify(fmt::format("photos whose stars and albums have passed to another file of "
                                   "theirs: {}, such as from {} to {}",
                                   heirs.size(),
                                   lastPathOf(*state.picks->findMissing(photo), catalog),
                                   catalog.find(heir)->file.path));
        }
        library.missing().setCompared(lastComparable(catalog));
        collection.loadPicks();
    }
    library.missing().tidy();
}

} // namespace semblance
