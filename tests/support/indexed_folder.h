#pragma once

#include "core/collection/collection.h"
#include "core/indexing/indexing.h"
#include "tests/support/photos.h"

namespace semblance::test {

/// Synthetic photos with a small model trained on them, in the folder's default library.
struct IndexedFolder : PhotoFolder {
    std::shared_ptr<Collection> collection = std::make_shared<Collection>(path());

    IndexedFolder(int kinds, int variants, const Settings& settings = smallSettings())
        : PhotoFolder(kinds, variants) {
        index(settings);
    }

    void index(const Settings& settings) const {
        Job job;
        indexCollection(*collection, {.settings = settings}, job);
    }

    /// The n of "kindn/".
    [[nodiscard]] int kindOf(PhotoId photo) const {
        return collection->catalogue()->find(photo)->file.path.at(4) - '0';
    }
};

} // namespace semblance::test
