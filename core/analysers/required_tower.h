#pragma once

#include "core/analysers/network_needed.h"
#include "core/networks/weights.h"

namespace semblance {

/// As loadedTower(), but it throws NetworkNeeded if the weights are absent, and not just damaged.
template <typename Tower>
[[nodiscard]] const Tower& requiredTower(const Job& job) try {
    return loadedTower<Tower>(job);
} catch (const Error&) {
    if (std::error_code unknown; !exists(Tower::conversion().source.path(), unknown)) {
        throw NetworkNeeded();
    }
    throw;
}

} // namespace semblance
