#pragma once

#include "core/features/word_map.h"
#include "core/search/example.h"
#include "core/topics/topic_model.h"

namespace semblance {

/// One value from 0 to 1 for each block of a picture, in the shape of its grid.
using HeatMap = Matrix;

/// Where in a picture a topic fires. A block's evidence is the weight from its words to the topic;
/// an upper topic's is traced down through the lower topics that this picture has.
[[nodiscard]] HeatMap heatOf(const TopicModel& model, const WordMap& words, TopicId topic);

/// The same for several topics of one layer at once, each counting by its entry in `emphasis`.
[[nodiscard]] HeatMap heatOf(const TopicModel& model, const WordMap& words, int layer,
                             Vector emphasis);

/// Each block's sum of `wordValues` over its words, smoothed over the grid.
[[nodiscard]] Matrix spreadOverBlocks(const WordMap& words, const Vector& wordValues);

/// The square, of about two thirds of the shorter side, that holds the most heat.
[[nodiscard]] Rect hottestSquare(const HeatMap& heat, Size image);

/// The picture with its hot parts outlined and the rest in shadow.
[[nodiscard]] Image spotlit(const Image& image, const HeatMap& heat);

} // namespace semblance
