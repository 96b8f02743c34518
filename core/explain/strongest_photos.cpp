#include "core/explain/strongest_photos.h"

#include "core/search/ranking.h"
#include "core/topics/repeats.h"

namespace semblance {
namespace {

/// What tells whether one photo repeats another.
struct Appearance {
    Vector words;
    Vector profile;
    /// The networks' vectors as one; empty if they are not asked.
    Vector byNetworks;
};

Vector networkVectorOf(const WordMap& map) {
    Vector both(map.whole.size() + map.embedding.size());
    both << map.whole, map.embedding;
    return both.normalized();
}

bool repeats(const Appearance& one, const Appearance& other, float leastWordsCosine) {
    // Three in four resaved or shifted copies reach this, and few photos of one subject.
    constexpr float networksCosine = 0.95F;
    // A smaller copy has other fine textures, but much the same profile. Two photos of one subject
    // may have the same words, and then less alike profiles.
    constexpr float copyCosine = 0.975F;
    constexpr float burstCosine = 0.95F;
    if (one.byNetworks.size() > 0) {
        return one.byNetworks.dot(other.byNetworks) >= networksCosine;
    }
    const bool sameWords = one.words.dot(other.words) >= leastWordsCosine;
    return one.profile.size() == 0
               ? sameWords
               : one.profile.dot(other.profile) >= (sameWords ? burstCosine : copyCosine);
}

} // namespace

std::vector<Index> strongestDistinctRows(const PhotoVectors& vectors, const Column& strengths,
                                         Index count, const Vector& meanWords,
                                         const PhotoSource* photos) {
    constexpr Index mostLookedAt = 256;
    const float leastWordsCosine = repeatCosine(meanWords) - 1e-4F;
    // Scene words bring the profiles of one subject as near as those of copies.
    const bool asksNetworks = photos != nullptr && vectors.hasPictureWords();
    std::vector<Index> rows;
    std::vector<Appearance> kept;
    for (const Index row : bestRows(vectors, strengths, mostLookedAt)) {
        Appearance own{vectors.words(row), vectors.profiles({&row, 1}),
                       asksNetworks ? networkVectorOf(photos->wordMap(vectors.keys()[row].id))
                                    : Vector()};
        if (std::ranges::none_of(kept, [&](const Appearance& other) {
                return repeats(own, other, leastWordsCosine);
            })) {
            rows.push_back(row);
            kept.push_back(std::move(own));
        }
        if (std::ssize(rows) == count) {
            break;
        }
    }
    return rows;
}

} // namespace semblance
