#pragma once

#include "core/analysers/embedding_space.h"
#include "core/explain/survey.h"
#include "core/features/photo_source.h"

namespace semblance {

/// Gives each live topic the noun that fits its strongest photos best, beside the collection's
/// other photos. Their word maps must have embeddings. No two unfolded topics of a layer get the
/// same name.
void suggestNames(std::span<LayerSurvey> layers, const PhotoVectors& vectors,
                  const PhotoSource& photos, const EmbeddingSpace& space, const Job& job);

} // namespace semblance
