#pragma once

#include "core/collection/catalogue.h"
#include "core/lab/evaluate/ground_truth.h"

#include <functional>

namespace semblance {

/// Where a collection's ground truth comes from.
struct TruthSource {
    enum class Kind : std::uint8_t {
        SubFolders,
        /// INRIA Holidays' numbering: 123400.jpg is the query for 123401.jpg to 123499.jpg.
        Holidays,
        /// A label table, TREC qrels, or a folder of Oxford Buildings' lists or any file of it.
        Path
    };

    Kind kind = Kind::SubFolders;
    std::filesystem::path path;
    /// Passes over the photos that a file names and the collection lacks.
    bool skipMissing = false;
};

struct LoadedTruth {
    GroundTruth truth;
    /// How often a missing photo was passed over.
    int skipped = 0;
    /// What a file was read as, with its columns; empty for the other sources.
    std::string form;
};

/// Throws Error that names the file, the line and the cause.
[[nodiscard]] LoadedTruth loadTruth(const TruthSource& source, const Catalogue& catalogue);

} // namespace semblance
