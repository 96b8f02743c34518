#pragma once

#include "ui/pages/places/world_camera.h"

#include <QPainter>

// What is drawn over the land, beside the pins.
namespace semblance::ui {

/// For one that is being drawn, in the view's own coordinates.
void paintOutline(QPainter& painter, const QPolygonF& outline);
void paintArea(QPainter& painter, const WorldCamera& camera, const Area& area);
/// A bar of a round length, in the bottom left corner.
void paintScale(QPainter& painter, const WorldCamera& camera);

} // namespace semblance::ui
