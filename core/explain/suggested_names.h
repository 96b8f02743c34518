#pragma once

#include "core/analysers/embedding_space.h"
#include "core/explain/survey.h"
#include "core/features/photo_source.h"

namespace semblance {

/// Gives each live topic the one or two listed names that fit all its photos best, beside the
/// collection's other photos, or none if none fits. Higher layers get more general ones, and no two
/// unfolded topics of a layer the same. The photos' word maps must have embeddings.
void suggestNames(std::span<LayerSurvey> layers, const PhotoVectors& vectors,
                  const PhotoSource& photos, const EmbeddingSpace& space, const Job& job);

} // namespace semblance
