#pragma once

#include "core/places/projection.h"

#include <QRectF>

#include <algorithm>

namespace semblance::ui {

/// Which part of the world a view of some size shows.
struct WorldCamera {
    /// At this, a pixel is about 2 m.
    static constexpr double widestWorld = 20e6;

    MapPoint centre{0.5, 0.5};
    /// How wide the whole world is.
    double worldPixels = 1;
    QSizeF size{1, 1};

    [[nodiscard]] QPointF toView(MapPoint point) const {
        return {(point.x - centre.x) * worldPixels + size.width() / 2,
                (point.y - centre.y) * worldPixels + size.height() / 2};
    }
    [[nodiscard]] MapPoint toWorld(QPointF point) const {
        return {centre.x + (point.x() - size.width() / 2) / worldPixels,
                centre.y + (point.y() - size.height() / 2) / worldPixels};
    }
    [[nodiscard]] QRectF view() const { return {{}, size}; }
    /// Where all that `other` shows lies in this view.
    [[nodiscard]] QRectF viewOf(const WorldCamera& other) const {
        QRectF rect({}, other.size * worldPixels / other.worldPixels);
        rect.moveCenter(toView(other.centre.beside(centre.x)));
        return rect;
    }

    /// Keeps what is at `fixed` in the view where it is.
    [[nodiscard]] WorldCamera zoomedTo(double wanted, QPointF fixed) const {
        WorldCamera next = WorldCamera{centre, wanted, size}.confined();
        const MapPoint before = toWorld(fixed);
        const MapPoint after = next.toWorld(fixed);
        next.centre = {next.centre.x + before.x - after.x, next.centre.y + before.y - after.y};
        return next.confined();
    }

    /// Shows all of the box with room for its pins, but comes no closer than `widest`.
    [[nodiscard]] WorldCamera fittedTo(const MapBox& box, double widest) const {
        constexpr double margin = 90;
        const auto filling = [widest](double room, double extent) {
            const double pixels = std::max(room / 2, room - 2 * margin);
            return extent * widest > pixels ? pixels / extent : widest;
        };
        return WorldCamera{
            box.centre(),
            std::min(filling(size.width(), box.width()), filling(size.height(), box.height())),
            size}
            .confined();
    }

    /// No place is in the view twice, and nothing beyond the poles is.
    [[nodiscard]] WorldCamera confined() const {
        const double pixels =
            std::clamp(worldPixels, std::max(size.width(), size.height()), widestWorld);
        const double edge = size.height() / pixels / 2;
        return {{centre.x, std::clamp(centre.y, edge, 1 - edge)}, pixels, size};
    }

    friend bool operator==(const WorldCamera&, const WorldCamera&) = default;
};

} // namespace semblance::ui
