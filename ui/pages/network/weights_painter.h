#pragma once

#include "core/explain/weight_summary.h"

#include <QPainter>

namespace semblance::ui {

/// The weights as a picture, positive and negative in two colours, over their histogram.
void paintWeights(QPainter& painter, const QRectF& area, const WeightSummary& weights);

} // namespace semblance::ui
