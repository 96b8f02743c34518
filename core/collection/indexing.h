#pragma once

#include "core/collection/collection.h"

namespace semblance {

struct IndexOptions {
    /// Replace the library's settings once a sound model has been trained with them.
    std::optional<Settings> settings;
    /// Go on with the stored model, if there is one, when other work holds the library or the
    /// photo folder is not there.
    bool storedWillDo = false;
};

struct IndexReport {
    /// Files decoded by this run.
    std::int64_t decoded = 0;
    bool trained = false;
    /// The photo folder was not there, and the library was left as it was.
    bool offline = false;
};

/// Brings the library up to date: reads new files, trains a model if there is none, the settings
/// have changed or the collection has outgrown it, and encodes every photo. It publishes as it
/// goes, and a later call takes up what a stopped one left.
IndexReport indexCollection(Collection& collection, const IndexOptions& options, Job& job);

} // namespace semblance
