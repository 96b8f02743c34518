#include "app/cli/prepare.h"

#include "app/cli/terminal.h"
#include "core/base/error.h"
#include "core/indexing/indexing.h"

#include <fmt/core.h>

namespace semblance::cli {

std::shared_ptr<const Snapshot> currentSnapshot(Collection& collection, Job& job) {
    const IndexReport report = indexCollection(collection, {.storedWillDo = true}, job);
    warnIfOffline(collection);
    if (report.decoded > 0 || collection.catalog()->photos.empty()) {
        warnOfSkipped(*collection.catalog());
    }
    return collection.catalog()->photos.empty() ? nullptr : collection.snapshot();
}

std::shared_ptr<const Snapshot> requiredSnapshot(Collection& collection, Job& job) {
    auto snapshot = currentSnapshot(collection, job);
    if (!snapshot) {
        throw Error(fmt::format("{} holds no photos", collection.folder().string()));
    }
    return snapshot;
}

void warnIfOffline(const Collection& collection) {
    if (collection.catalog()->offline) {
        printMessage(fmt::format("{} is offline; its library is kept as it was",
                                 collection.folder().string()));
    }
}

void warnOfSkipped(const Catalog& catalog) {
    for (const auto& [path, reason] : catalog.skipped) {
        printMessage(fmt::format("skipped {}: {}", path, reason));
    }
}

} // namespace semblance::cli
