#include "core/evaluate/metrics.h"

#include <algorithm>

namespace semblance {

double averagePrecision(const Hits& hits) {
    double found = 0;
    double sum = 0;
    for (std::size_t place = 0; place < hits.size(); ++place) {
        if (hits[place]) {
            sum += ++found / static_cast<double>(place + 1);
        }
    }
    return found > 0 ? sum / found : 0;
}

double precisionAt(const Hits& hits, std::size_t k) {
    const auto end = hits.begin() + static_cast<std::ptrdiff_t>(std::min(k, hits.size()));
    return static_cast<double>(std::count(hits.begin(), end, true)) / static_cast<double>(k);
}

} // namespace semblance
