#include "core/query/sketch_search.h"

#include "core/base/batches.h"
#include "core/base/parallel.h"
#include "core/media/jpeg.h"

namespace semblance {

std::vector<Match> matchSketch(const Sketch& sketch, const PhotoTest& test,
                               const CollectionState& collection, Job& job) {
    constexpr Index photosPerCommit = 512;
    const Catalogue& catalogue = *collection.catalogue;
    std::vector<PhotoKey> photos = catalogue.keys();
    std::erase_if(photos, [&](PhotoKey key) { return !test.passes(*catalogue.find(key.id)); });

    PictureStore store = collection.library->pictures();
    std::vector<Match> matches(photos.size());
    store.forEachColourLayout([&](PictureHash picture, const ColourLayout& layout) {
        job.checkpoint();
        for (const PhotoKey& photo :
             std::ranges::equal_range(photos, picture, {}, &PhotoKey::picture)) {
            matches[&photo - photos.data()] = {photo.id, sketch.fit(layout)};
        }
    });

    std::vector<std::size_t> lacking;
    for (std::size_t i = 0; i < photos.size(); ++i) {
        if (matches[i].photo == 0) {
            lacking.push_back(i);
        }
    }
    if (!lacking.empty()) {
        job.begin("Preparing search by sketch", std::ssize(lacking), Progress::Unit::Photos);
    }
    bool keeps = true;
    inBatches(lacking, photosPerCommit, [&](std::span<const std::size_t> batch) {
        std::vector<std::pair<PictureHash, Bytes>> layouts(batch.size());
        parallelFor(std::ssize(batch), [&](Index i) {
            const PhotoKey photo = photos[batch[i]];
            layouts[i] = {photo.picture,
                          ColourLayout::of(decodeJpeg(store.jpeg(photo.picture))).toBlob()};
            matches[batch[i]] = {photo.id, sketch.fit(ColourLayout::fromBlob(layouts[i].second))};
            job.advance();
        });
        try {
            if (keeps) {
                store.addColourLayouts(layouts);
            }
        } catch (const UnwritableLibrary& error) {
            keeps = false;
            job.notify(std::string("the photos' colours are not kept for the next sketch: ") +
                       error.what());
        }
    });
    return matches;
}

} // namespace semblance
