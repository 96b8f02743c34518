#include "core/search/ranking.h"

#include "core/base/order.h"

namespace semblance {

std::vector<Match> bestMatches(const PhotoVectors& vectors, const Column& scores, Index top) {
    const std::vector<PhotoKey>& keys = vectors.keys();
    std::vector<Match> matches;
    for (const Index row : firstInOrder(scores.size(), top, [&](Index a, Index b) {
             return scores[a] != scores[b] ? scores[a] > scores[b] : keys[a] < keys[b];
         })) {
        matches.push_back({keys[row].id, scores[row]});
    }
    return matches;
}

std::vector<Match> rank(const PhotoVectors& vectors, const Signature& query, Mode mode, Index top) {
    const Column scores = mode == Mode::Topics ? vectors.topicSimilarities(query.layers.back())
                                               : vectors.wordProducts(query.words);
    return bestMatches(vectors, scores, top);
}

} // namespace semblance
