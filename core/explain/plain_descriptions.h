#pragma once

#include "core/explain/survey.h"
#include "core/explain/word_atlas.h"

namespace semblance {

// These two names are English, and translatable.

/// Such as "dark green". `lab` is as in a LabImage.
[[nodiscard]] std::string colourName(const Eigen::RowVector3f& lab);
/// Such as "fine texture", for a plane of lightness.
[[nodiscard]] std::string textureName(const Matrix& lightness);

/// Suggests for each live topic the colour and the texture of the words that set its strongest
/// photos apart. Unfolded topics of one layer that would share a description are numbered.
void describePlainly(std::span<LayerSurvey> layers, const PhotoVectors& vectors,
                     const Vocabulary& vocabulary, const WordAtlas& atlas, const Job& job);

} // namespace semblance
