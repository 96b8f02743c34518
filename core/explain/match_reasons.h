#pragma once

#include "core/explain/heat.h"
#include "core/explain/topic_detail.h"
#include "core/features/vocabulary.h"

namespace semblance {

/// Why two pictures are alike: the cosine of their profiles, which `best` ranks by, taken apart
/// along the profiles of topics.
struct MatchReasons {
    float cosine = 0;
    /// The largest first. With `rest`, their weights add up to the cosine.
    std::vector<WeightedTopic> shared;
    float rest = 0;
    /// What most sets each picture apart from the other.
    std::optional<TopicId> onlyFirst;
    std::optional<TopicId> onlySecond;
};

/// Each of `groups` has topics of the survey's layer that mean one thing. It can be one reason, and
/// is given as its first topic.
[[nodiscard]] MatchReasons reasonsFor(const Signature& first, const Signature& second,
                                      const LayerSurvey& survey,
                                      std::span<const std::vector<int>> groups);

/// The part of a picture that makes it similar to the other. At most a third is lit.
[[nodiscard]] HeatMap sharedHeat(const WordMap& own, const WordMap& other,
                                 const Vocabulary& vocabulary, const WordLayout& layout,
                                 const Vector& meanWords);

} // namespace semblance
