#pragma once

#include "core/collection/topic_cards.h"

namespace semblance {

/// The parts of a query and of a result that make them alike.
[[nodiscard]] std::pair<HeatMap, HeatMap> sharedHeats(const Insights& insights,
                                                      const WordMap& query, const WordMap& result);

/// A PNG of some pictures side by side, each lit by its heat, under a sentence.
[[nodiscard]] Bytes drawLit(std::span<const std::pair<Image, HeatMap>> pictures,
                            const std::string& sentence);

} // namespace semblance
