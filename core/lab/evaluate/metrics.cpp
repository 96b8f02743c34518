#include "core/lab/evaluate/metrics.h"

#include <algorithm>
#include <cmath>
#include <functional>

namespace semblance {
namespace {

std::size_t hitsWithin(const Hits& hits, std::size_t k) {
    const auto end = hits.begin() + static_cast<std::ptrdiff_t>(std::min(k, hits.size()));
    return std::count(hits.begin(), end, true);
}

std::size_t relevantCount(const Hits& hits) {
    return hitsWithin(hits, hits.size());
}

double discountedGain(std::span<const Grade> grades) {
    double sum = 0;
    for (int place = 1; const Grade grade : grades) {
        sum += gainOf(grade) / std::log2(++place);
    }
    return sum;
}

} // namespace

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
    return static_cast<double>(hitsWithin(hits, k)) / static_cast<double>(k);
}

double recallAt(const Hits& hits, std::size_t k) {
    return static_cast<double>(hitsWithin(hits, k)) / static_cast<double>(relevantCount(hits));
}

double rPrecision(const Hits& hits) {
    return precisionAt(hits, relevantCount(hits));
}

double retrievalRate(const Hits& hits) {
    return recallAt(hits, (3 * relevantCount(hits) + 1) / 2);
}

ElevenPoints interpolatedPrecision(const Hits& hits) {
    const std::size_t relevant = relevantCount(hits);
    ElevenPoints best{};
    for (std::size_t place = 0, found = 0; found < relevant; ++place) {
        if (hits[place]) {
            ++found;
            double& tenth = best.at(10 * found / relevant);
            tenth = std::max(tenth, static_cast<double>(found) / static_cast<double>(place + 1));
        }
    }
    for (std::size_t level = best.size() - 1; level > 0; --level) {
        best.at(level - 1) = std::max(best.at(level - 1), best.at(level));
    }
    return best;
}

double normalisedDcg(std::span<const Grade> grades, std::size_t places) {
    std::vector<Grade> ideal(std::min(places, grades.size()));
    std::ranges::partial_sort_copy(grades, ideal, std::greater());
    return discountedGain(grades.first(ideal.size())) / discountedGain(ideal);
}

} // namespace semblance
