#include "core/explain/topic_words.h"

#include "core/base/order.h"
#include "core/explain/heat.h"
#include "core/explain/topic_strength.h"
#include "core/explain/word_patches.h"
#include "core/search/ranking.h"

namespace semblance {

TopicWords::TopicWords(const TopicModel& model, const PhotoVectors& vectors,
                       const PhotoSource& photos, TopicId topic, const Job& job)
    : inTopic_(Vector::Zero(model.words().patchWordCount())), inCollection_(inTopic_) {
    constexpr Index strongest = 16;
    constexpr Index sampled = 1024;
    constexpr int cell = 16;
    PatchFinder finder(inTopic_.size());
    for (const Match& match :
         bestMatches(vectors, topicStrengths(vectors, model, topic), strongest)) {
        const WordMap map = photos.wordMap(match.photo);
        const HeatMap weights =
            heatOf(model, map, topic).cwiseAbs2() / (1 + std::exp(-match.score));
        finder.look(match.photo, map, weights);
        for (Index block = 0; block < weights.size(); ++block) {
            inTopic_(map.words.col(block)).array() += weights(block);
        }
    }
    patches_ = finder.cut(photos, cell, job);
    for (const Index row : vectors.sampleRows(sampled)) {
        inCollection_ += vectors.words(row).cwiseAbs2();
    }
}

std::vector<Index> TopicWords::mostRelevant(const WordGroup& group, float distinctive,
                                            Index count) const {
    // The floor keeps a word that the sample happens to lack from seeming infinitely distinctive.
    const auto overall = inCollection_.segment(group.first, group.size).array();
    const Vector relevance = (inTopic_.segment(group.first, group.size).array() + 1e-20F).log() -
                             distinctive * (overall + 0.05F * overall.mean()).log();
    std::vector<Index> words;
    for (const Index word : largestFirst(elements(relevance), group.size)) {
        if (std::ssize(words) < count && !patch(group.first + word).pixels.empty()) {
            words.push_back(group.first + word);
        }
    }
    return words;
}

} // namespace semblance
