#pragma once

#include "core/analysers/embedding_space.h"
#include "core/explain/heat.h"

namespace semblance {

/// Where in a picture some words apply. It runs both of the network's towers.
[[nodiscard]] HeatMap heatOfText(const Image& workingImage, const WordMap& words,
                                 const std::string& text, const EmbeddingSpace& space,
                                 const Job& job);

} // namespace semblance
