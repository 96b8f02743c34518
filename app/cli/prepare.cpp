#include "app/cli/prepare.h"

#include "app/cli/terminal.h"
#include "core/base/error.h"
#include "core/collection/indexing.h"

#include <fmt/core.h>

namespace semblance::cli {

std::shared_ptr<const Snapshot> currentSnapshot(Collection& collection, Job& job) {
    const IndexReport report = indexCollection(collection, {.storedWillDo = true}, job);
    if (report.offline) {
        printMessage(fmt::format("{} is not there; using its library as it was",
                                 collection.folder().string()));
    }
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

void warnOfSkipped(const Catalog& catalog) {
    for (const auto& [path, reason] : catalog.skipped) {
        printMessage(fmt::format("skipped {}: {}", path, reason));
    }
}

} // namespace semblance::cli
