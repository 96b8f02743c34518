#pragma once

#include "core/base/job.h"
#include "core/features/photo_source.h"
#include "core/search/photo_vectors.h"
#include "core/topics/topic_id.h"

namespace semblance {

/// A topic's visual words: those of the places where it fires in its strongest photos.
class TopicWords {
public:
    TopicWords(const TopicModel& model, const PhotoVectors& vectors, const PhotoSource& photos,
               TopicId topic, const Job& job);

    /// The group's most relevant words, after Sievert and Shirley's LDAvis: by λ ln p(w | topic) +
    /// (1 − λ) ln (p(w | topic) / p(w)), where `distinctive` is 1 − λ.
    [[nodiscard]] std::vector<Index> mostRelevant(const WordGroup& group, float distinctive,
                                                  Index count) const;

    /// From one of those places.
    [[nodiscard]] const Image& patch(Index word) const { return patches_[word]; }

private:
    /// Each is proportional to a probability within a group of words.
    Vector inTopic_;
    Vector inCollection_;
    std::vector<Image> patches_;
};

} // namespace semblance
