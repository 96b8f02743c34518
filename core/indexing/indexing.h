#pragma once

#include "core/catalog/collection.h"

namespace semblance {

struct LiveIndexing;

/// How far an update has to go.
enum class Need : std::uint8_t {
    /// The Catalog alone; no photo is encoded and no model trained.
    Files,
    /// The whole library. The Snapshot is not loaded if there is nothing to encode or train.
    Library,
    Snapshot
};

struct IndexOptions {
    /// Replace the library's settings once a sound model has been trained with them.
    std::optional<Settings> settings;
    /// Go on with the stored model, if there is one, when other work holds the library or it cannot
    /// be
    /// written.
    bool storedWillDo = false;
    /// Read the files that failed to decode again, even if they have not changed.
    bool retrySkipped = false;
    Need need = Need::Snapshot;
    /// Null looks at every file.
    LiveIndexing* live = nullptr;
};

struct IndexReport {
    /// Files decoded by this run.
    std::int64_t decoded = 0;
    bool trained = false;
    /// The drive of the folder that it was opened by is away, and the library has kept its photos.
    bool offline = false;
    /// Other work holds the library, and what it had stored is used.
    bool busy = false;
    /// Why the library cannot be brought up to date; what it holds is used.
    std::optional<std::string> unwritable;
};

/// Brings the library up to date: reads new files, trains a model if there is none, the settings
/// have changed or the collection has outgrown it, and encodes every photo. It publishes as it
/// goes, and a later call takes up what a stopped one left.
IndexReport indexCollection(Collection& collection, const IndexOptions& options, Job& job);

} // namespace semblance
