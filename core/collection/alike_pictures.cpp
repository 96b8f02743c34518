#include "core/collection/alike_pictures.h"

#include "core/geometry/near_duplicate.h"
#include "core/media/jpeg.h"

#include <map>

namespace semblance {

bool haveSameShapes(Library& library, PictureHash first, PictureHash second) {
    // Every new Catalogue asks again.
    static std::mutex mutex;
    static std::map<std::pair<PictureHash, PictureHash>, bool> known;
    const std::scoped_lock lock(mutex);
    if (const auto found = known.find({first, second}); found != known.end() || first == second) {
        return first == second || found->second;
    }
    const auto featuresOf = [&](PictureHash picture) {
        return withBlobs(decodeJpeg(library.pictures().jpeg(picture)));
    };
    try {
        const LocalFeatures a = featuresOf(first);
        const LocalFeatures b = featuresOf(second);
        return known[{first, second}] =
                   alignByFrames(*a.keypoints, *b.keypoints) || matchNearDuplicate(a, b);
    } catch (const PhotoGone&) {
        return false;
    }
}

} // namespace semblance
