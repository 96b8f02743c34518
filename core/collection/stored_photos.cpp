#include "core/collection/stored_photos.h"

#include "core/analysers/subject.h"
#include "core/base/translate.h"
#include "core/collection/cache_stamps.h"
#include "core/media/jpeg.h"

namespace semblance {

Image workingImageOf(Library& library, PictureHash picture) {
    if (const std::optional<Bytes> jpeg = library.pictures().findJpeg(picture)) {
        return decodeJpeg(*jpeg);
    }
    // A damaged index hides a row without any error, and another program's mend may have dropped
    // it.
    if (isStampedAsCached(library, picture) || library.wasMendedSinceNoted()) {
        library.cache().reportDamage(translate("it has lost a picture"));
    }
    throw PhotoGone();
}

Subject subjectOf(Library& library, PictureHash picture, const DescriptorOptions& descriptor) {
    return subjectOf(workingImageOf(library, picture), descriptor,
                     [&](ResultKind kind) { return library.results().find(kind, picture); });
}

Image StoredPhotos::workingImage(PhotoId photo) const {
    return workingImageOf(*library_, pictureOf(photo));
}

Subject StoredPhotos::subject(PhotoId photo) const {
    return subjectOf(*library_, pictureOf(photo), vocabulary_.words->descriptorOptions());
}

std::optional<WordMap> StoredPhotos::findWordMap(PhotoId photo) const {
    const EncodingStore store = library_->encodings();
    const PictureHash picture = pictureOf(photo);
    std::optional<WordMap> map = store.wordMap(vocabulary_, picture);
    if (!map) {
        store.requireWordMapBesideVector({modelHash_, vocabulary_.hash}, picture);
    }
    return map;
}

PictureHash StoredPhotos::pictureOf(PhotoId photo) const {
    return PhotoStore::pictureOf(library_->catalogue(), photo);
}

} // namespace semblance
