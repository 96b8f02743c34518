#pragma once

#include "core/collection/collection.h"
#include "core/indexing/indexing.h"
#include "tests/support/photos.h"

namespace semblance::test {

/// indexCollection() with smallSettings().
inline IndexReport indexSmall(Collection& collection) {
    Job job;
    return indexCollection(collection, {.settings = smallSettings()}, job);
}

/// Throws unless the collection has a photo at `path`.
[[nodiscard]] inline Photo photoAt(const Collection& collection, const std::string& path) {
    for (const auto catalogue = collection.catalogue(); const Photo& photo : catalogue->photos) {
        if (photo.file.path == path) {
            return photo;
        }
    }
    throw std::out_of_range("no photo at " + path);
}

} // namespace semblance::test
