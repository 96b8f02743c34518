#include "core/query/sketch_search.h"

#include "core/analysers/table.h"
#include "core/store/library.h"

namespace semblance {

std::vector<Match> matchSketch(const Sketch& sketch, const PhotoTest& test,
                               const CollectionState& collection, Job& job) {
    const Catalogue& catalogue = *collection.catalogue;
    std::vector<PhotoKey> photos = catalogue.keys();
    std::erase_if(photos, [&](PhotoKey key) { return !test.passes(*catalogue.find(key.id)); });

    std::vector<Match> matches(photos.size());
    collection.library->results().scan(
        colourLayoutAnalyser.kind, photos, [&](PhotoKey photo, ByteView layout) {
            job.checkpoint();
            matches[std::ranges::lower_bound(photos, photo) - photos.begin()] = {
                photo.id, sketch.fit(ColourLayout::fromBlob(layout))};
        });
    std::erase_if(matches, [](const Match& match) { return match.photo == 0; });
    return matches;
}

} // namespace semblance
