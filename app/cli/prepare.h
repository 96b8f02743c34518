#pragma once

#include "core/catalog/collection.h"

// What commands do before their own work.
namespace semblance::cli {

/// Brings the library up to date where that is possible. Null if the folder has no photos.
std::shared_ptr<const Snapshot> currentSnapshot(Collection& collection, Job& job);
/// The same, but throws Error if the folder has no photos.
std::shared_ptr<const Snapshot> requiredSnapshot(Collection& collection, Job& job);

void warnIfOffline(const Collection& collection);
void warnOfSkipped(const Catalog& catalog);

} // namespace semblance::cli
