#pragma once

#include "core/collection/catalogue.h"
#include "core/collection/snapshot.h"
#include "core/search/match.h"

namespace semblance {

/// A result, and the lower ones that would only repeat it.
struct Stack {
    Match top;
    /// In rank order.
    std::vector<Match> others;
};

/// How many of the first matches stacked() looks at. Where vectors have to be read from the disk,
/// that is not all.
[[nodiscard]] Index mostStacked(const Snapshot& snapshot);

/// Gathers copies and the frames of a burst under the best placed of them. It tells copies by their
/// marks and their words.
[[nodiscard]] std::vector<Stack> stacked(std::span<const Match> matches, const Snapshot& snapshot,
                                         const Catalogue& catalogue);

} // namespace semblance
