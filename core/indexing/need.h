#pragma once

#include <cstdint>

namespace semblance {

/// How far an update has to go.
enum class Need : std::uint8_t {
    /// The Catalogue alone; no photo is analysed or encoded, and no model trained.
    Files,
    /// The Catalogue, with the results of the analysers that are turned on: faces and writing.
    Switched,
    /// A Snapshot of every photo under the model in hand. One is trained only if there is none.
    Search,
    /// A Snapshot under the model that the settings and the photos call for, and all results.
    Snapshot,
    /// The same, but the Snapshot is not loaded if there is nothing to encode or train.
    Library
};

} // namespace semblance
