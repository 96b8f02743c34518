#pragma once

#include <algorithm>
#include <span>

namespace semblance {

/// Calls `work` with consecutive spans of at most `size` of the items.
template <typename Items, typename Work>
void inBatches(const Items& items, std::ptrdiff_t size, const Work& work) {
    for (std::span rest(items); !rest.empty();) {
        const auto batch = rest.first(std::min(std::ssize(rest), size));
        rest = rest.subspan(batch.size());
        work(batch);
    }
}

} // namespace semblance
