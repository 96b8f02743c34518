#include "core/catalog/cache_stamps.h"

#include <fmt/format.h>

namespace semblance {
namespace {

/// A folder's photos leave the catalog before the revision changes.
std::string stateOf(const Catalog& catalog) {
    return fmt::format("{} {}", catalog.revision, catalog.photos.size());
}

std::string stateOf(const Catalog& catalog, const StoredModel& model, Index mostResident) {
    return fmt::format("{} {} {}", stateOf(catalog), model.hash,
                       std::ssize(catalog.photos) > mostResident);
}

void stamp(Library& library, const Catalog& catalog, const char* key, const std::string& state) {
    if (catalog.uncached.empty() && library.isWritable()) {
        library.cache().setMeta(key, state);
    }
}

} // namespace

bool picturesAreStamped(Library& library, const Catalog& catalog) {
    return library.cache().meta("pictures") == stateOf(catalog);
}

void stampPictures(Library& library, const Catalog& catalog) {
    stamp(library, catalog, "pictures", stateOf(catalog));
}

PictureDifference comparePictures(Library& library, const Catalog& catalog) {
    const std::vector<PictureHash> cached = library.pictures().all();
    std::vector<PictureHash> shown(catalog.photos.size());
    std::ranges::transform(catalog.photos, shown.begin(),
                           [](const Photo& photo) { return photo.key.picture; });
    std::ranges::sort(shown);
    shown.erase(std::ranges::unique(shown).begin(), shown.end());

    PictureDifference difference;
    std::ranges::set_difference(shown, cached, std::back_inserter(difference.lacking));
    std::ranges::set_difference(cached, shown, std::back_inserter(difference.unused));
    return difference;
}

bool encodingsAreStamped(Library& library, const Catalog& catalog, const StoredModel& model,
                         Index mostResident) {
    return library.cache().meta("encodings") == stateOf(catalog, model, mostResident);
}

void stampEncodings(Library& library, const Catalog& catalog, const StoredModel& model,
                    Index mostResident) {
    stamp(library, catalog, "encodings", stateOf(catalog, model, mostResident));
}

} // namespace semblance
