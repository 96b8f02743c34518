#include "core/indexing/follow_picks.h"

#include "core/base/translate.h"
#include "core/collection/collection.h"
#include "core/collection/photo_json.h"
#include "core/indexing/heir_search.h"
#include "core/store/library.h"

namespace semblance {
namespace {

void giveBackToReturned(Collection& collection) {
    const CollectionState state = collection.state();
    std::vector<PhotoId> returned;
    for (const auto& [id, heir] : state.picks->heirs) {
        // A file that has just gone to the trash may still be in the Catalogue.
        std::error_code unknown;
        if (const Photo* photo = state.catalogue->find(id);
            photo != nullptr && exists(state.catalogue->fileOf(*photo), unknown)) {
            returned.push_back(id);
        }
    }
    if (!returned.empty()) {
        collection.editPicks([&](Picks& picks) {
            std::ranges::for_each(returned, std::bind_front(&Picks::takeBack, &picks));
        });
    }
}

/// A video may have been picked before its still arrived, and is not shown any more.
void giveToStills(Collection& collection) {
    const CollectionState state = collection.state();
    const FilePairs& pairs = state.catalogue->pairs;
    std::set<PhotoId> videos;
    const auto consider = [&](PhotoId id) {
        if (const Photo* photo = state.catalogue->find(id);
            photo != nullptr && pairs.isLiveVideo(*photo)) {
            videos.insert(id);
        }
    };
    for (const auto& [photo, marks] : state.picks->marks) {
        consider(photo);
    }
    for (const auto& [name, members] : state.picks->albums) {
        std::ranges::for_each(members, consider);
    }
    if (!videos.empty()) {
        collection.editPicks([&](Picks& picks) {
            for (const PhotoId video : videos) {
                picks.passOn(video, pairs.shownFor(video));
                picks.heirs.erase(video);
                picks.clear(video);
            }
        });
    }
}

/// The photos up to this id all have their pictures in the cache.
PhotoId lastComparable(const Catalogue& catalogue) {
    if (catalogue.uncached.empty()) {
        return catalogue.photos.empty() ? 0 : catalogue.photos.back().key.id;
    }
    const auto lacking = std::ranges::find_if_not(
        catalogue.photos, std::bind_front(&Catalogue::isCached, &catalogue));
    return lacking != catalogue.photos.end() ? lacking->key.id - 1 : catalogue.photos.back().key.id;
}

} // namespace

void followPicks(Collection& collection, PhotoId newestBefore, Job& job) {
    Library& library = *collection.library();
    library.missing().keepImages(std::bind_front(&PictureStore::findJpeg, library.pictures()));
    collection.loadPicks();
    giveBackToReturned(collection);
    giveToStills(collection);

    const CollectionState state = collection.state();
    const Catalogue& catalogue = *state.catalogue;
    const PhotoId newest = catalogue.photos.empty() ? 0 : catalogue.photos.back().key.id;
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
                        picks.passOn(photo, catalogue.pairs.shownFor(heir));
                    }
                }
            });
            const auto [photo, heir] = *heirs.begin();
            job.notify(translateCount("the stars, albums or names of {} photo(s) have passed to "
                                      "another file of the same picture, such as from {} to {}",
                                      std::ssize(heirs),
                                      lastPathOf(*state.picks->findMissing(photo), catalogue),
                                      catalogue.find(heir)->file.path));
        }
        library.missing().setCompared(lastComparable(catalogue));
        collection.loadPicks();
    }
    library.missing().tidy();
}

} // namespace semblance
