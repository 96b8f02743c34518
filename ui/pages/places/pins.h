#pragma once

#include "core/query/placed_photos.h"
#include "ui/pages/places/world_camera.h"

#include <QImage>

class QPainter;

namespace semblance::ui {

/// A cluster on the map: one of its photos, on a tip that points at the place.
struct Pin {
    PointCluster cluster;
    QPointF tip;

    /// Of the photo with its border.
    [[nodiscard]] QRectF rect() const;
    void paint(QPainter& painter, const QImage& photo, bool chosen) const;
};

/// Those that can be seen, in reading order. None covers another.
[[nodiscard]] std::vector<Pin> pinsIn(const WorldCamera& camera, const ZoomClusters& clusters);

} // namespace semblance::ui
