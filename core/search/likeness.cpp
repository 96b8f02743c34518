#include "core/search/likeness.h"

#include "core/base/order.h"
#include "core/base/products.h"
#include "core/search/neighbour_graph.h"
#include "core/search/ranking.h"

namespace semblance {
namespace {

/// Profiles this close are of one picture, and differ by rounding.
constexpr float twinCosine = 0.9995F;

Column similarityOf(const Column& cosines) {
    return ((cosines.array() + 1) / 2).square().min(1);
}

/// Photos × examples.
Matrix cosinesWith(const PhotoVectors& vectors, const Matrix& examples) {
    Matrix cosines(vectors.size(), examples.rows());
    for (Index i = 0; i < examples.rows(); ++i) {
        cosines.col(i) = vectors.profileProducts(examples.row(i));
    }
    return cosines;
}

/// The photos nearest to the query and to its first few matches, which say more of its kind than it
/// does alone. An example's own photo is left out, since the example takes its node.
std::vector<Index> shortlistFor(const PhotoVectors& vectors, const Column& cosines,
                                const Column& nearestExample) {
    constexpr Index firstFew = 10;
    const auto isTwin = [&](Index row) { return nearestExample[row] >= twinCosine; };
    const Vector expanded = vectors.profiles(bestRows(vectors, cosines, firstFew)).colwise().sum();
    const Column closeness = (nearestExample.array() >= twinCosine)
                                 .select(std::numeric_limits<float>::lowest(),
                                         cosines + vectors.profileProducts(expanded.normalized()));
    std::vector<Index> rows = bestRows(vectors, closeness, shortlistSize);
    std::erase_if(rows, isTwin);
    return rows;
}

/// The order of a shortlist. `kind` counts by place alone, and `same` by how far a photo stands out
/// from the first few, which the same thing does and one more of a kind does not.
std::vector<Index> blendedOrder(const Column& same, const Column& kind, float kindShare) {
    constexpr Index firstFew = 5;
    constexpr double standingOut = 0.03;
    constexpr double sameWeight = 0.3;
    constexpr double halfwayPlace = 10;
    // Steep, because the terms differ by orders of magnitude along a ranking.
    constexpr int sliderPower = 5;
    const double bar = same[largestFirst(elements(same), firstFew).back()];
    Eigen::ArrayXd keys = std::pow(1.0 - kindShare, sliderPower) * sameWeight *
                          ((same.cast<double>().array() - bar) / standingOut).exp();
    const double kindWeight = std::pow(kindShare, sliderPower);
    for (double place = 1; const Index node : largestFirst(elements(kind), kind.size())) {
        keys[node] += kindWeight * halfwayPlace / (halfwayPlace + place++);
    }
    return firstInOrder(keys.size(), keys.size(), [&](Index a, Index b) {
        return keys[a] != keys[b] ? keys[a] > keys[b] : a < b;
    });
}

} // namespace

Column profileSimilarities(const PhotoVectors& vectors, const Vector& profile) {
    return similarityOf(vectors.profileProducts(profile));
}

Column likenessScores(const PhotoVectors& vectors, const Matrix& liked, const Matrix& unliked,
                      float kindShare) {
    constexpr float crowdingWeight = 0.7F;
    constexpr float unlikedWeight = 0.5F;
    Matrix examples(liked.rows() + unliked.rows(), liked.cols());
    examples << liked, unliked;
    const Matrix byExample = cosinesWith(vectors, examples);
    const Column cosines = nearnessToAll(byExample.leftCols(liked.rows()));
    const Column nearestExample = byExample.rowwise().maxCoeff();
    const std::vector<Index> rows = shortlistFor(vectors, cosines, nearestExample);
    const Index count = std::ssize(rows);
    Column twinScores = similarityOf(byExample.leftCols(liked.rows()).rowwise().maxCoeff());
    if (count == 0) {
        return twinScores;
    }

    Matrix nodes(count + examples.rows(), examples.cols());
    nodes << vectors.profiles(rows), examples;
    const NeighbourGraph graph(nodes);
    Column sources = Column::Zero(nodes.rows());
    sources.segment(count, liked.rows()).fill(1 / static_cast<float>(liked.rows()));
    sources.tail(unliked.rows())
        .fill(-unlikedWeight / static_cast<float>(std::max(liked.rows(), unliked.rows())));
    const Column kind = graph.spread(sources).head(count);
    const Column same = cosines(rows) - crowdingWeight * graph.crowding().head(count);

    Column ladder = similarityOf(cosines(rows));
    std::ranges::sort(elements(ladder), std::greater());
    // The rest follow below, by their likeness to the middle of what was found.
    const Vector middle =
        kindShare * (kind.cwiseMax(0).transpose() * nodes.topRows(count)).normalized() +
        (1 - kindShare) * liked.colwise().mean();
    Column scores = profileSimilarities(vectors, middle.normalized());
    scores = (nearestExample.array() >= twinCosine).select(twinScores, scores * ladder[count - 1]);
    for (Index place = 0; const Index node : blendedOrder(same, kind, kindShare)) {
        scores[rows[node]] = ladder[place++];
    }
    return scores;
}

} // namespace semblance
