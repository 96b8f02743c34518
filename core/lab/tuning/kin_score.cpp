#include "core/lab/tuning/kin_score.h"

#include "core/base/order.h"
#include "core/base/parallel.h"
#include "core/base/products.h"
#include "core/base/rows.h"
#include "core/features/zones.h"
#include "core/search/neighbour_graph.h"

namespace semblance {
namespace {

/// How each photo's words, zone by zone, depart from the average photo's.
Matrix looksOf(std::span<const WordMap> photos, Index wordCount) {
    Matrix looks(std::ssize(photos), zoneCount * wordCount);
    parallelFor(looks.rows(), [&](Index i) {
        const Matrix roots = countByZone(photos[i], wordCount).cwiseSqrt();
        looks.row(i) = Vector::Map(roots.data(), roots.size()).normalized();
    });
    return withUnitRows(centredOn(looks, meanRow(looks)));
}

std::vector<Index> nearestFifth(Column nearness, Index photo) {
    nearness[photo] = std::numeric_limits<float>::lowest();
    std::vector<Index> others = largestFirst(elements(nearness), (nearness.size() + 3) / 5);
    std::ranges::sort(others);
    return others;
}

} // namespace

KinScorer::KinScorer(std::span<const WordMap> photos, Index wordCount, const Job& job) {
    constexpr std::size_t mostQueries = 512;
    if (photos.size() < 2) {
        return;
    }
    const Matrix looks = looksOf(photos, wordCount);
    job.checkpoint();
    const NeighbourGraph graph(looks);
    kin_.resize(std::min(photos.size(), mostQueries));
    parallelFor(std::ssize(kin_), [&](Index photo) {
        job.checkpoint();
        kin_[photo] = nearestFifth(graph.spread(Column::Unit(looks.rows(), photo)), photo);
    });
}

double KinScorer::score(const Matrix& activations) const {
    // The dot products of these rank as Jensen-Shannon does.
    const Matrix roots = withUnitRows(activations.cwiseSqrt());
    const Matrix similarity = rowProducts(roots.topRows(std::ssize(kin_)), roots);
    double sum = 0;
    for (Index photo = 0; const std::vector<Index>& kin : kin_) {
        std::vector<Index> found;
        std::ranges::set_intersection(kin, nearestFifth(similarity.row(photo).transpose(), photo),
                                      std::back_inserter(found));
        sum += static_cast<double>(found.size()) / static_cast<double>(kin.size());
        ++photo;
    }
    return kin_.empty() ? 0 : sum / static_cast<double>(kin_.size());
}

} // namespace semblance
