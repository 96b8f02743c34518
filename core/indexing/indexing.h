#pragma once

#include "core/analysers/table.h"
#include "core/collection/collection_state.h"
#include "core/indexing/need.h"
#include "core/settings/presets.h"

namespace semblance {

struct LiveIndexing;

struct IndexOptions {
    /// Replace the library's settings once a sound model has been trained with them. They take the
    /// place of any goal, and become the goal if they need networks, whose weights have to be
    /// there.
    std::optional<Settings> settings;
    /// Work towards the collection's goal, if it has one, and download what that needs.
    bool pursuesGoal = false;
    /// Go on with the stored model, if there is one, when other work holds the library or it cannot
    /// be written.
    bool storedWillDo = false;
    /// Read the files that failed to decode again, even if they have not changed.
    bool retrySkipped = false;
    Need need = Need::Snapshot;
    /// Null looks at every file, and loads no embeddings.
    LiveIndexing* live = nullptr;
    /// The table that the settings choose from.
    Analysers analysers = allAnalysers();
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

/// Makes that the collection's goal. The weights that it needs are taken from in or below the
/// folder `weights`, if that is given. Throws Error.
void askForRecognition(Collection& collection, Recognition recognition,
                       const std::optional<std::filesystem::path>& weights, Job& job);

/// The same for the networks that the library uses already. No setting changes.
void askForWeights(Collection& collection, Job& job);

/// Brings the library up to date: reads new files, analyses their pictures, trains a model if there
/// is none, the settings have changed or the collection has outgrown it, and encodes every photo.
/// It mends the cache if it meets damage there. It publishes as it goes, and a later call takes up
/// what a stopped one left.
IndexReport indexCollection(Collection& collection, const IndexOptions& options, Job& job);

} // namespace semblance
