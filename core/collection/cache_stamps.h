#pragma once

#include "core/collection/catalogue.h"
#include "core/store/library.h"

// No transaction spans catalogue and cache, and the cache may be deleted, mended or lose its last
// commits. So it carries stamps, which name the state of the catalogue that it was last found to
// match.
namespace semblance {

/// Whether the cache is known to have the catalogue's pictures, and no others.
[[nodiscard]] bool picturesAreStamped(Library& library, const Catalogue& catalogue);
void stampPictures(Library& library, const Catalogue& catalogue);
/// Whether that stamp holds for the stored catalogue, in which a photo shows this picture.
[[nodiscard]] bool isStampedAsCached(Library& library, PictureHash picture);

/// The catalogue's pictures that the cache lacks, and the cache's that no photo shows. Each is in
/// rising order.
[[nodiscard]] std::vector<PictureHash> picturesLacking(Library& library,
                                                       const Catalogue& catalogue);
[[nodiscard]] std::vector<PictureHash> picturesUnused(Library& library, const Catalogue& catalogue);

/// Whether all the catalogue's pictures are known to have a result of that kind.
[[nodiscard]] bool resultsAreStamped(Library& library, const Catalogue& catalogue, ResultKind kind);
void stampResults(Library& library, const Catalogue& catalogue, ResultKind kind);
void forgetResultsStamp(Library& library, ResultKind kind);

/// Whether all the catalogue's photos are known to have their vectors under `model`, and their
/// codes if they are more than `mostResident`.
[[nodiscard]] bool encodingsAreStamped(Library& library, const Catalogue& catalogue,
                                       const StoredModel& model, Index mostResident);
void stampEncodings(Library& library, const Catalogue& catalogue, const StoredModel& model,
                    Index mostResident);
/// The same for the keyframes of all its videos.
[[nodiscard]] bool keyframesAreStamped(Library& library, const Catalogue& catalogue,
                                       std::uint64_t modelHash);
void stampKeyframes(Library& library, const Catalogue& catalogue, std::uint64_t modelHash);
/// Whether it has not been stamped at all since it was made or mended, so that it may lack vectors
/// which a Snapshot has.
[[nodiscard]] bool mayHaveLostEncodings(Library& library);

} // namespace semblance
