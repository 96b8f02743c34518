#include "core/search/ranking.h"

#include "core/base/error.h"
#include "core/base/order.h"
#include "core/base/translate.h"
#include "core/search/profile_ranking.h"

namespace semblance {
namespace {

/// Photos × examples, each from 0 to 1.
Matrix similaritiesTo(const PhotoVectors& vectors, std::span<const Signature> examples, Mode mode) {
    Matrix similarities(vectors.size(), std::ssize(examples));
    for (Index column = 0; const Signature& example : examples) {
        if (mode == Mode::Words) {
            // Each kind of word counts by its share, and the patches have what the others leave.
            Vector all = example.allWords();
            all.head(example.words.size()) *= 1 - example.pictureWords.squaredNorm();
            similarities.col(column++) = vectors.wordProducts(all).cwiseMin(1);
        } else if (mode == Mode::Topics) {
            similarities.col(column++) = vectors.topicSimilarities(example);
        } else {
            similarities.col(column++) = profileSimilarities(vectors, example.profile);
        }
    }
    return similarities;
}

Matrix profileRows(std::span<const Signature> examples, Index length) {
    Matrix rows(std::ssize(examples), length);
    for (Index row = 0; const Signature& example : examples) {
        rows.row(row++) = example.profile;
    }
    return rows;
}

QueryProfiles profilesIn(const Request& request, Index length) {
    QueryProfiles query{profileRows(request.like, length), profileRows(request.unlike, length)};
    if (const Signature& first = request.like.front(); first.pictureWords.size() > 0) {
        query.likedTopics.resize(query.liked.rows(), first.layers.front().size());
        for (Index row = 0; const Signature& example : request.like) {
            query.likedTopics.row(row++) = example.layers.front();
        }
    }
    return query;
}

/// 1 for a photo that is no nearer to an unliked example than to a liked one, and less the nearer
/// it is, down to 0 for the unliked picture itself.
Column unlikeFactors(const PhotoVectors& vectors, const Request& request, Mode mode) {
    const auto distanceTo = [&](const std::vector<Signature>& examples) -> Eigen::ArrayXf {
        return 1 - similaritiesTo(vectors, examples, mode).rowwise().maxCoeff().array();
    };
    const Eigen::ArrayXf fromUnliked = distanceTo(request.unlike);
    return (2 * fromUnliked / (fromUnliked + distanceTo(request.like)).max(1e-6F)).min(1);
}

} // namespace

Column pushFactors(const PhotoVectors& vectors, const TopicPush& push) {
    const auto [layer, topic] = push.topic;
    if (!vectors.has(push.topic)) {
        throw Error(translate("the model has no topic {} in layer {}", topic, layer + 1));
    }
    Eigen::ArrayXf strength = vectors.topicActivation(layer, topic).cwiseSqrt();
    strength /= std::max(strength.maxCoeff(), 1e-6F);
    if (push.more) {
        return (1 + strength) / 2;
    }
    return 1 - strength / 2;
}

Column nearnessToAll(const MatrixView& byExample) {
    return (byExample.rowwise().maxCoeff() + byExample.rowwise().mean()) / 2;
}

Column scoresFor(const PhotoVectors& vectors, const Request& request) {
    if (std::isnan(request.kindShare) || request.kindShare < 0 || request.kindShare > 1) {
        throw UsageError(translate("the kind share is {}, not from 0 to 1", request.kindShare));
    }
    if (vectors.size() == 0) {
        return {};
    }
    const Index length = vectors.profileLength();
    const Mode mode = length == 0 && !isPlain(request.mode) ? Mode::Topics : request.mode;
    Column scores = isPlain(mode) || !request.usesNeighbours
                        ? nearnessToAll(similaritiesTo(vectors, request.like, mode))
                        : profileScores(vectors, profilesIn(request, length),
                                        kindShareOf(mode, request.kindShare), request.excluded);
    if (!request.unlike.empty()) {
        scores.array() *= unlikeFactors(vectors, request, mode).array();
    }
    for (const TopicPush& push : request.pushes) {
        scores.array() *= pushFactors(vectors, push).array();
    }
    return scores;
}

std::vector<Index> bestRows(const PhotoVectors& vectors, const Column& scores, Index top) {
    const std::vector<PhotoKey>& keys = vectors.keys();
    return firstInOrder(scores.size(), top, [&](Index a, Index b) {
        return scores[a] != scores[b] ? scores[a] > scores[b] : keys[a] < keys[b];
    });
}

std::vector<Match> bestMatches(const PhotoVectors& vectors, const Column& scores, Index top) {
    std::vector<Match> matches;
    for (const Index row : bestRows(vectors, scores, top)) {
        matches.push_back({vectors.keys()[row].id, scores[row]});
    }
    return matches;
}

std::vector<Match> rank(const PhotoVectors& vectors, const Signature& query, Mode mode, Index top) {
    return bestMatches(vectors, scoresFor(vectors, {.like = {query}, .mode = mode}), top);
}

} // namespace semblance
