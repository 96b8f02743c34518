#pragma once

#include "core/explain/survey.h"
#include "core/features/vocabulary.h"

namespace semblance {

/// Gives each live topic its nouns, and as its parent the live topic above that is most active in
/// its strongest photos.
void linkTopics(std::span<LayerSurvey> layers, const PhotoVectors& vectors, const TopicModel& model,
                const Vocabulary& vocabulary, const Job& job);

} // namespace semblance
