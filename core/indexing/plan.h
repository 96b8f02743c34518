#pragma once

#include "core/analysers/table.h"
#include "core/indexing/need.h"
#include "core/settings/settings.h"

#include <map>
#include <set>

// What has to be done to a library once its files have been read. Nothing here touches a disk.
namespace semblance {

struct ModelState {
    /// Those that made it.
    Settings settings;
    /// More than a third of the photos came after it was trained, or a subject that it lacks.
    bool isOutgrown = false;
    /// It was made from results that an analyser no longer gives, and can take in no new photo.
    bool hasOutdatedInputs = false;
    /// Every photo is known to have its vector.
    bool isEncoded = false;
};

struct LibraryState {
    /// Those that have their pictures in the cache.
    std::int64_t photos = 0;
    bool hasVideos = false;
    std::optional<ModelState> current;
    /// One that was trained, but not yet made current.
    std::optional<ModelState> next;
    /// How many photos lack each analyser's result, where any do.
    std::map<const Analyser*, std::int64_t> lacking;
    std::set<const Analyser*> withoutWeights;
};

struct Goal {
    Need need = Need::Snapshot;
    Settings settings;
    /// A person has asked for these settings, and so for their weights.
    bool mayDownload = false;
    /// A person uses the window meanwhile.
    bool isWatched = false;
    Analysers table = allAnalysers();
    /// Those that a person has turned on, beside the settings.
    Analysers switchedOn;
};

struct Step {
    enum class Kind : std::uint8_t {
        /// Gets the weights of `analysers`.
        Download,
        /// Runs `analysers` in one pass, on `most` pictures if that is given.
        Analyse,
        /// Takes the photos that it lacks into the current model.
        Encode,
        /// Trains the next model under `settings`, beginning at the stage `from`.
        Train,
        /// Makes the next model of the current one's words and topics, and another embedding.
        ChangeEmbedding,
        /// Encodes every photo with the next model, and makes that the current one.
        Adopt,
        /// Stores `settings`, which call for no other model.
        KeepSettings,
        /// Analyses and encodes the videos' keyframes, for the model that is current by then.
        TakeInKeyframes
    };

    Kind kind = Kind::Encode;
    Analysers analysers;
    std::optional<std::int64_t> most;
    Settings settings;
    Stage from = Stage::Descriptors;
};

/// The analysers that plan() has to be told about, given the models in `library`.
[[nodiscard]] Analysers analysersAtStake(const LibraryState& library, const Goal& goal);

/// The steps from the library's state to the goal, in order.
[[nodiscard]] std::vector<Step> plan(const LibraryState& library, const Goal& goal);

} // namespace semblance
