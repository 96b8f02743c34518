#include "ui/pages/places/pins.h"

#include "ui/widgets/painting.h"
#include "ui/widgets/theme.h"

namespace semblance::ui {
namespace {

constexpr double pinSide = 64;
constexpr double pinTip = 6;
constexpr double pinSpacing = pinSide + pinTip + 2;
static_assert(pinSpacing / WorldCamera::widestWorld <= ZoomClusters::finestSpacing,
              "the closest view has to show the finest clusters");

} // namespace

QRectF Pin::rect() const {
    return {tip.x() - pinSide / 2, tip.y() - pinTip - pinSide, pinSide, pinSide};
}

void Pin::paint(QPainter& painter, const QImage& photo, bool chosen) const {
    constexpr double radius = 9;
    const double border = chosen ? 4 : 2;
    const QRectF frame = rect();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0, 0, 0, 46));
    painter.drawRoundedRect(frame.adjusted(-1, -0.5, 1, 2), radius + 1, radius + 1);
    painter.drawEllipse(tip, 3.5, 2);
    painter.setBrush(chosen ? colours().accent : QColor(Qt::white));
    painter.drawRoundedRect(frame, radius, radius);
    painter.drawPolygon(QPolygonF(
        {tip, tip - QPointF(pinTip + 1, pinTip + 1), tip + QPointF(pinTip + 1, -pinTip - 1)}));
    drawTile(painter, frame.adjusted(border, border, -border, -border), photo, radius - border);
    if (cluster.count > 1) {
        drawBadge(painter, frame, Qt::AlignBottom | Qt::AlignRight,
                  QString("%L1").arg(cluster.count));
    }
}

std::vector<Pin> pinsIn(const WorldCamera& camera, const ZoomClusters& clusters) {
    const QRectF reach = camera.view().adjusted(-pinSide / 2, 0, pinSide / 2, pinSide + pinTip);
    std::vector<Pin> pins;
    for (const PointCluster& cluster : clusters.spacedBy(pinSpacing / camera.worldPixels)) {
        if (const QPointF tip = camera.toView(cluster.point.beside(camera.centre.x));
            reach.contains(tip)) {
            pins.push_back({cluster, tip.toPoint()});
        }
    }
    std::ranges::sort(pins, {}, [](const Pin& pin) {
        return std::pair(std::floor(pin.tip.y() / pinSpacing), pin.tip.x());
    });
    return pins;
}

} // namespace semblance::ui
