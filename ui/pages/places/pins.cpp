#include "ui/pages/places/pins.h"

#include "ui/widgets/painting.h"
#include "ui/widgets/theme.h"

#include <QPixmapCache>

namespace semblance::ui {
namespace {

constexpr double pinSide = 64;
constexpr double pinTip = 6;
constexpr double pinSpacing = pinSide + pinTip + 2;
static_assert(pinSpacing / WorldCamera::widestWorld <= ZoomClusters::finestSpacing,
              "the closest view has to show the finest clusters");

void drawPin(QPainter& painter, const Pin& pin, const QImage& photo, bool chosen) {
    constexpr double radius = 9;
    const double border = chosen ? 4 : 2;
    const QRectF frame = pin.rect();
    const QPointF tip = pin.tip;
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
    if (pin.cluster.count > 1) {
        drawBadge(painter, frame, Qt::AlignBottom | Qt::AlignRight,
                  QString("%L1").arg(pin.cluster.count));
    }
}

} // namespace

QRectF Pin::rect() const {
    return {tip.x() - pinSide / 2, tip.y() - pinTip - pinSide, pinSide, pinSide};
}

// Drawing its curves costs many times more than copying a picture of it.
void Pin::paint(QPainter& painter, const QImage& photo, bool chosen) const {
    constexpr double shadow = 4;
    const double ratio = painter.device()->devicePixelRatio();
    const QRectF bounds = rect().adjusted(-shadow, -shadow, shadow, pinTip + shadow);
    const QString key = QString("pin %1 %2 %3 %4 %5")
                            .arg(photo.cacheKey())
                            .arg(cluster.count)
                            .arg(static_cast<int>(chosen))
                            .arg(colours().accent.rgb())
                            .arg(ratio);
    QPixmap picture;
    if (!QPixmapCache::find(key, &picture)) {
        picture = QPixmap((bounds.size() * ratio).toSize());
        picture.setDevicePixelRatio(ratio);
        picture.fill(Qt::transparent);
        QPainter own(&picture);
        own.setFont(painter.font());
        own.translate(-bounds.topLeft());
        drawPin(own, *this, photo, chosen);
        own.end();
        QPixmapCache::insert(key, picture);
    }
    painter.drawPixmap(bounds.topLeft(), picture);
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
