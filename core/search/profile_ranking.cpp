#include "core/search/profile_ranking.h"

#include "core/base/order.h"
#include "core/base/parallel.h"
#include "core/base/rows.h"
#include "core/search/neighbourhood.h"
#include "core/search/ranking.h"

namespace semblance {
namespace {

/// Profiles this close are of one picture, and differ by rounding.
constexpr float twinCosine = 0.9995F;

// The constants below are empirical. They serve the category sets and the same-object sets of
// docs/reference/ranking.md alike, and any change has to be measured on both kinds.

/// How many first matches widen the query that a shortlist is drawn with. They have to be nearly
/// all right, which the first ten are in any category that is worth a shortlist.
constexpr Index expansionMatches = 10;
/// An unliked example counts half as much as a liked one: it says only what is not wanted.
constexpr float unlikedWeight = 0.5F;
/// Visits below this share of the most are within the solver's tolerance, and count as none.
constexpr float faintestVisits = 1e-4F;
/// Of a cosine beside the logarithm of the visits: enough to break ties, and no more.
constexpr float tieBreakWeight = 0.1F;
/// Of the topics' cosine beside that logarithm, at a topic share of 1.
constexpr float sharedTopicsWeight = 20;
/// The share of a photo's crowding that `same` takes off its cosine. Cross-domain similarity local
/// scaling takes 0.5, and 1 would rank by the excess over its own neighbours alone.
constexpr float crowdingWeight = 0.7F;
/// `same` is measured from the match at this place. An object has few views, so that one is
/// usually no more than one of its kind.
constexpr Index referencePlace = 6;
/// The lead in cosine over that match which multiplies a photo's `same` term by e.
constexpr double leadScale = 0.03;
/// The `same` term of that match, beside a `kind` term of nearly 1 for the first place. So it takes
/// a lead of about 0.06 to pass the best of `kind`.
constexpr double sameWeight = 0.15;
/// The place at which the `kind` term has fallen to one half.
constexpr double halfwayPlace = 10;
/// The slider's weights are steep, because the terms differ by orders of magnitude along a ranking.
constexpr int sliderPower = 5;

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
/// does alone.
std::vector<Index> shortlistFor(const PhotoVectors& vectors, const Column& cosines,
                                std::span<const Index> excluded) {
    const Vector expanded =
        vectors.profiles(bestRows(vectors, cosines, expansionMatches)).colwise().sum();
    Column nearness = cosines + vectors.profileProducts(expanded.normalized());
    nearness(excluded).fill(std::numeric_limits<float>::lowest());
    return bestRows(vectors, nearness,
                    std::min(shortlistSize, vectors.size() - std::ssize(excluded)));
}

/// How much of the liked examples, less the unliked ones, reaches each node. Both are nodes ×
/// examples.
Column visitsFrom(const NeighbourGraph& graph, const Matrix& toLiked, const Matrix& toUnliked) {
    Column starts = Column::Zero(toLiked.rows());
    for (const auto cosines : toLiked.colwise()) {
        starts += graph.linksOfNewcomer(cosines) / toLiked.cols();
    }
    for (const auto cosines : toUnliked.colwise()) {
        starts -= unlikedWeight * graph.linksOfNewcomer(cosines) /
                  std::max(toLiked.cols(), toUnliked.cols());
    }
    return graph.spread(starts).cwiseMax(0);
}

/// Where no walk arrives, as beyond a long burst whose frames link only to each other, the cosines
/// decide.
Column kindKeys(const Column& visits, const Column& cosines) {
    return (visits.array() / std::max(visits.maxCoeff(), 1e-30F)).max(faintestVisits).log() +
           tieBreakWeight * cosines.array();
}

/// The cosines of the first layer's roots, which rank as equation 47 does. Walks get caught in the
/// tight groups that scene words make, and the topics reach beyond those.
Column sharedTopics(const PhotoVectors& vectors, std::span<const Index> rows, const Matrix& liked) {
    const Matrix roots = withUnitRows(liked.cwiseSqrt());
    Matrix cosines(std::ssize(rows), liked.rows());
    // In pieces that stay in a core's cache.
    parallelPieces(cosines.rows(), 32, [&](Index first, Index size) {
        const Matrix activations = vectors.activations(0, rows.subspan(first, size));
        for (Index i = 0; i < size; ++i) {
            const Vector own = activations.row(i).cwiseSqrt();
            cosines.row(first + i) = own * roots.transpose() / std::max(own.norm(), 1e-20F);
        }
    });
    return nearnessToAll(cosines);
}

/// The order of the nodes. `kind` counts by place alone, and `same` by how far a photo stands out
/// from the first few, which the same thing does and one more of a kind does not.
std::vector<Index> blendedOrder(const Column& same, const Column& kind, float kindShare) {
    const double reference = same[largestFirst(elements(same), referencePlace).back()];
    Eigen::ArrayXd keys = std::pow(1.0 - kindShare, sliderPower) * sameWeight *
                          ((same.cast<double>().array() - reference) / leadScale).exp();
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

float leastLikelyScore(float bestScore) {
    // Together they gave the best F1 against the categories, with recognition and without.
    constexpr float leastCosine = 0.4F;
    constexpr float shareOfBestCosine = 0.6F;
    const float cosine = std::max(leastCosine, shareOfBestCosine * (2 * std::sqrt(bestScore) - 1));
    return similarityOf(Column::Constant(1, cosine))[0];
}

void prepareProfileRanking(const PhotoVectors& vectors) {
    if (vectors.profileLength() > 0 && vectors.size() > 1 && vectors.size() <= largestWholeGraph) {
        static_cast<void>(vectors.neighbourhood());
    }
}

Column profileScores(const PhotoVectors& vectors, const QueryProfiles& query, float kindShare,
                     std::span<const Index> excluded, Index wholeGraphUpTo) {
    const auto& [liked, unliked, likedTopics] = query;
    const Matrix toLiked = cosinesWith(vectors, liked);
    const Column allCosines = nearnessToAll(toLiked);
    if (vectors.size() < 2 ||
        (vectors.size() > wholeGraphUpTo && vectors.size() - std::ssize(excluded) < 2)) {
        return similarityOf(allCosines);
    }
    const auto neighbourhood = vectors.size() <= wholeGraphUpTo
                                   ? vectors.neighbourhood()
                                   : std::make_shared<const Neighbourhood>(
                                         vectors, shortlistFor(vectors, allCosines, excluded));
    const auto& [rows, graph] = *neighbourhood;
    const Column cosines = allCosines(rows);
    const Column visits = visitsFrom(graph, toLiked(rows, Eigen::indexing::all),
                                     cosinesWith(vectors, unliked)(rows, Eigen::indexing::all));
    Column kind = kindKeys(visits, cosines);
    if (likedTopics.size() > 0) {
        kind +=
            sharedTopicsWeight * vectors.topicShare() * sharedTopics(vectors, rows, likedTopics);
    }
    std::vector<Index> order =
        blendedOrder(cosines - crowdingWeight * graph.crowding(), kind, kindShare);
    const Column nearestLiked = toLiked(rows, Eigen::indexing::all).rowwise().maxCoeff();
    std::ranges::stable_partition(order,
                                  [&](Index node) { return nearestLiked[node] >= twinCosine; });

    Column scoreByPlace = similarityOf(cosines);
    std::ranges::sort(elements(scoreByPlace), std::greater());
    Column scores(vectors.size());
    if (std::ssize(rows) < vectors.size()) {
        // The rest follow below, by their similarity to the middle of what was found.
        const Vector found = visits.transpose() * vectors.profiles(rows);
        const Vector middle =
            kindShare * found.normalized() + (1 - kindShare) * liked.colwise().mean();
        scores = scoreByPlace.minCoeff() * profileSimilarities(vectors, middle.normalized());
    }
    for (Index place = 0; const Index node : order) {
        scores[rows[node]] = scoreByPlace[place++];
    }
    return scores;
}

} // namespace semblance
