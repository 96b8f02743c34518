#include "core/collection/cache_stamps.h"

#include <fmt/format.h>

namespace semblance {
namespace {

/// A folder's photos leave the catalogue before the revision changes.
std::string stateOf(const Catalogue& catalogue) {
    return fmt::format("{} {}", catalogue.revision, catalogue.photos.size());
}

std::string stateOf(const Catalogue& catalogue, const StoredModel& model, Index mostResident) {
    return fmt::format("{} {} {}", stateOf(catalogue), model.hash,
                       std::ssize(catalogue.photos) > mostResident);
}

void stamp(Library& library, const Catalogue& catalogue, const char* key,
           const std::string& state) {
    if (catalogue.uncached.empty() && library.isWritable()) {
        library.cache().setMeta(key, state);
    }
}

} // namespace

bool picturesAreStamped(Library& library, const Catalogue& catalogue) {
    return library.cache().meta("pictures") == stateOf(catalogue);
}

void stampPictures(Library& library, const Catalogue& catalogue) {
    stamp(library, catalogue, "pictures", stateOf(catalogue));
}

PictureDifference comparePictures(Library& library, const Catalogue& catalogue) {
    const std::vector<PictureHash> cached = library.pictures().all();
    std::vector<PictureHash> shown(catalogue.photos.size());
    std::ranges::transform(catalogue.photos, shown.begin(),
                           [](const Photo& photo) { return photo.key.picture; });
    std::ranges::sort(shown);
    shown.erase(std::ranges::unique(shown).begin(), shown.end());

    PictureDifference difference;
    std::ranges::set_difference(shown, cached, std::back_inserter(difference.lacking));
    std::ranges::set_difference(cached, shown, std::back_inserter(difference.unused));
    return difference;
}

bool encodingsAreStamped(Library& library, const Catalogue& catalogue, const StoredModel& model,
                         Index mostResident) {
    return library.cache().meta("encodings") == stateOf(catalogue, model, mostResident);
}

void stampEncodings(Library& library, const Catalogue& catalogue, const StoredModel& model,
                    Index mostResident) {
    stamp(library, catalogue, "encodings", stateOf(catalogue, model, mostResident));
}

} // namespace semblance
