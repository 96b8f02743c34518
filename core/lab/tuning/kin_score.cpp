#include "core/lab/tuning/kin_score.h"

#include "core/base/order.h"
#include "core/base/parallel.h"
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

Matrix networkVectorsOf(std::span<const WordMap> photos) {
    Matrix embeddings(std::ssize(photos), photos.front().embedding.size());
    Matrix wholes(std::ssize(photos), photos.front().whole.size());
    for (Index row = 0; const WordMap& photo : photos) {
        embeddings.row(row) = photo.embedding;
        wholes.row(row++) = photo.whole;
    }
    Matrix both(embeddings.rows(), embeddings.cols() + wholes.cols());
    both.leftCols(embeddings.cols()) = withUnitRows(centredOn(embeddings, meanRow(embeddings)));
    both.rightCols(wholes.cols()) = withUnitRows(centredOn(wholes, meanRow(wholes)));
    return withUnitRows(std::move(both));
}

/// Collections have categories of all sizes.
constexpr std::array<Index, 3> photosPerKin{100, 20, 5};

std::vector<Index> nearestFifth(Column nearness, Index photo) {
    nearness[photo] = std::numeric_limits<float>::lowest();
    return largestFirst(elements(nearness), (nearness.size() + 3) / photosPerKin.back());
}

} // namespace

KinScorer::KinScorer(std::span<const WordMap> photos, Index wordCount, const Job& job) {
    constexpr std::size_t mostQueries = 512;
    if (photos.size() < 2) {
        return;
    }
    const bool hasVectors = photos.front().whole.size() + photos.front().embedding.size() > 0;
    const Matrix looks = hasVectors ? networkVectorsOf(photos) : looksOf(photos, wordCount);
    job.checkpoint();
    const NeighbourGraph graph(looks);
    kin_.resize(std::min(photos.size(), mostQueries));
    parallelFor(std::ssize(kin_), [&](Index photo) {
        job.checkpoint();
        kin_[photo] = nearestFifth(graph.spread(Column::Unit(looks.rows(), photo)), photo);
    });
}

double KinScorer::score(const PhotoVectors& vectors) const {
    Eigen::VectorXd shares = Eigen::VectorXd::Zero(std::ssize(kin_));
    parallelFor(shares.size(), [&](Index photo) {
        const std::vector<Index>& kin = kin_[photo];
        std::vector<Index> placeOf(vectors.size(), vectors.size());
        for (Index place = 0; const Index other : nearestFifth(
                                  vectors.topicSimilarities(vectors.signature(photo)), photo)) {
            placeOf[other] = place++;
        }
        for (const Index photos : photosPerKin) {
            const Index depth = std::clamp<Index>(vectors.size() / photos, 1, std::ssize(kin));
            const auto found = std::ranges::count_if(
                std::span(kin).first(depth), [&](Index other) { return placeOf[other] < depth; });
            shares[photo] +=
                static_cast<double>(found) / static_cast<double>(depth * std::ssize(photosPerKin));
        }
    });
    return kin_.empty() ? 0 : shares.mean();
}

} // namespace semblance
