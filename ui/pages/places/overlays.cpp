#include "ui/pages/places/overlays.h"

#include "ui/widgets/theme.h"

namespace semblance::ui {

void paintOutline(QPainter& painter, const QPolygonF& outline) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colours().accent, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(withAlpha(colours().accent, 0.1));
    painter.drawPolygon(outline);
}

void paintArea(QPainter& painter, const WorldCamera& camera, const Area& area) {
    QPolygonF outline;
    for (const Position corner : area.corners) {
        outline << camera.toView(projected(corner));
    }
    const double worlds = std::round(camera.centre.x - 0.5);
    for (const double copy : {worlds - 1, worlds, worlds + 1}) {
        if (const QPolygonF shifted = outline.translated(copy * camera.worldPixels, 0);
            shifted.boundingRect().intersects(camera.view())) {
            paintOutline(painter, shifted);
        }
    }
}

void paintScale(QPainter& painter, const WorldCamera& camera) {
    constexpr double longestBar = 110;
    constexpr double inset = 14;
    const double metresInPixel = 1000 * kilometresAround(camera.centre) / camera.worldPixels;
    const double most = longestBar * metresInPixel;
    const double power = std::pow(10, std::floor(std::log10(most)));
    double metres = power;
    for (const double factor : {2, 5}) {
        metres = factor * power <= most ? factor * power : metres;
    }
    const QRectF bar(inset, camera.size.height() - inset, std::round(metres / metresInPixel), 1);
    const QString length = metres < 1000 ? QObject::tr("%L1 m").arg(qRound(metres))
                                         : QObject::tr("%L1 km").arg(qRound(metres / 1000));
    QRectF plate = bar.adjusted(0, -painter.fontMetrics().height(), 0, 0);
    plate.setWidth(std::max<double>(bar.width(), painter.fontMetrics().horizontalAdvance(length)));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(colours().panel, 0.9));
    painter.drawRoundedRect(plate.adjusted(-7, -4, 7, 6), 6, 6);
    painter.fillRect(bar, colours().muted);
    painter.setPen(colours().muted);
    painter.drawText(bar.topLeft() - QPointF(0, 5), length);
}

} // namespace semblance::ui
