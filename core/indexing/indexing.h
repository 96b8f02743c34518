#pragma once

#include "core/catalog/collection.h"

namespace semblance {

struct IndexOptions {
    /// Replace the library's settings once a sound model has been trained with them.
    std::optional<Settings> settings;
    /// Go on with the stored model, if there is one, when other work holds the library.
    bool storedWillDo = false;
    /// Read the files that failed to decode again, even if they have not changed.
    bool retrySkipped = false;
    /// False spares loading the Snapshot when there is nothing to encode or train.
    bool needsSnapshot = true;
};

struct IndexReport {
    /// Files decoded by this run.
    std::int64_t decoded = 0;
    bool trained = false;
    /// The photo folder's drive is away, and the library has kept its photos.
    bool offline = false;
};

/// Brings the library up to date: reads new files, trains a model if there is none, the settings
/// have changed or the collection has outgrown it, and encodes every photo. It publishes as it
/// goes, and a later call takes up what a stopped one left.
IndexReport indexCollection(Collection& collection, const IndexOptions& options, Job& job);

} // namespace semblance
