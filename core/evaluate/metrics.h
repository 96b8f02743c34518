#pragma once

#include <cstddef>
#include <vector>

namespace semblance {

/// For each place of a complete ranking, whether the photo there is relevant.
using Hits = std::vector<bool>;

/// The mean of the precision at each relevant photo; 0 if there is none.
[[nodiscard]] double averagePrecision(const Hits& hits);

/// The share of the first `k` places that are relevant. Places past the end are misses.
[[nodiscard]] double precisionAt(const Hits& hits, std::size_t k);

} // namespace semblance
