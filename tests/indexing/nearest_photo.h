#pragma once

#include "core/collection/collection.h"
#include "core/media/jpeg.h"
#include "core/media/working_image.h"
#include "tests/support/indexed.h"
#include "tests/support/searching.h"

namespace semblance::test {

/// The path of the best match by words for a picture from outside the collection.
[[nodiscard]] inline std::string nearestTo(const Collection& collection, const Image& picture) {
    const auto working = std::make_shared<const Image>(decodeJpeg(makeWorkingImage(picture).jpeg));
    const Query query{.like = {{working}}, .mode = Mode::Words};
    return collection.catalogue()
        ->find(search(*collection.snapshot(), query, 1).at(0).photo)
        ->file.path;
}

} // namespace semblance::test
