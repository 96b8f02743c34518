#pragma once

#include "core/collection/catalogue.h"
#include "core/store/library.h"

// No transaction spans catalogue and cache, and the cache may be deleted or lose its last commits.
// So it carries stamps, which name the state of the catalogue that it was last found to match.
namespace semblance {

/// Whether the cache is known to have the catalogue's pictures, and no others.
[[nodiscard]] bool picturesAreStamped(Library& library, const Catalogue& catalogue);
void stampPictures(Library& library, const Catalogue& catalogue);

/// Each in rising order.
struct PictureDifference {
    std::vector<PictureHash> lacking;
    std::vector<PictureHash> unused;
};
[[nodiscard]] PictureDifference comparePictures(Library& library, const Catalogue& catalogue);

/// Whether all the catalogue's photos are known to have their vectors under `model`, and their
/// codes if they are more than `mostResident`.
[[nodiscard]] bool encodingsAreStamped(Library& library, const Catalogue& catalogue,
                                       const StoredModel& model, Index mostResident);
void stampEncodings(Library& library, const Catalogue& catalogue, const StoredModel& model,
                    Index mostResident);

} // namespace semblance
