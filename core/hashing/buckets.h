#pragma once

#include "core/base/job.h"
#include "core/hashing/codes.h"

namespace semblance {

/// Pairs of columns, the lower first, whose codes differ in at most `farthest` bits: for each
/// column the two nearest that it met. Codes meet when they agree on a random few of their bits,
/// so the work grows with their number and not with its square.
[[nodiscard]] std::vector<std::pair<Index, Index>> nearPairs(const Codes& codes, int farthest,
                                                             Job& job);

} // namespace semblance
