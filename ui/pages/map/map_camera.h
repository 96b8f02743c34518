#pragma once

#include <QRectF>
#include <QTransform>

#include <algorithm>
#include <cmath>

namespace semblance::ui {

/// Which part of the unit square a view shows.
struct MapCamera {
    QPointF centre{0.5, 0.5};
    /// 1 shows all of it.
    double zoom = 1;

    /// The square is stretched to the shape of the view.
    [[nodiscard]] QTransform toView(const QRectF& view) const {
        constexpr double margin = 44;
        const double across = zoom * std::max(1.0, view.width() - 2 * margin);
        const double down = zoom * std::max(1.0, view.height() - 2 * margin);
        return {across,
                0,
                0,
                down,
                view.center().x() - across * centre.x(),
                view.center().y() - down * centre.y()};
    }

    /// Keeps `fixed`, a point of the square, where it is in the view.
    [[nodiscard]] MapCamera zoomedTo(double wanted, QPointF fixed) const {
        return MapCamera{fixed + (centre - fixed) * zoom / wanted, wanted}.confined();
    }

    [[nodiscard]] MapCamera confined() const {
        const double edge = std::min(0.5, 0.5 / (zoom * zoom));
        return {{std::clamp(centre.x(), edge, 1 - edge), std::clamp(centre.y(), edge, 1 - edge)},
                zoom};
    }
};

} // namespace semblance::ui
