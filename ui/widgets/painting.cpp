#include "ui/widgets/painting.h"

#include "ui/widgets/theme.h"

namespace semblance::ui {
namespace {

/// Fills `target` from the image as if that lay at `placed`. A brush gives smooth corners, which a
/// clip would not.
void fillFromImage(QPainter& painter, const QRectF& target, const QImage& image,
                   const QRectF& placed, double radius) {
    QBrush brush(image);
    // A brush repeats, so its outermost pixels would blend with those of the far side.
    const double scaleX = placed.width() / std::max(1, image.width() - 1);
    const double scaleY = placed.height() / std::max(1, image.height() - 1);
    brush.setTransform({scaleX, 0, 0, scaleY, placed.x() - scaleX / 2, placed.y() - scaleY / 2});
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setPen(Qt::NoPen);
    painter.setBrush(image.isNull() ? QBrush(colours().raised) : brush);
    painter.drawRoundedRect(target, radius, radius);
}

} // namespace

void drawTile(QPainter& painter, const QRectF& target, const QImage& image, double radius) {
    QRectF placed({}, QSizeF(image.size()).scaled(target.size(), Qt::KeepAspectRatioByExpanding));
    placed.moveCenter(target.center());
    fillFromImage(painter, target, image, placed, radius);
}

void drawStretched(QPainter& painter, const QRectF& target, const QImage& image, double radius) {
    fillFromImage(painter, target, image, target, radius);
}

QRectF fitted(QSizeF shape, const QRectF& room) {
    QRectF result({}, shape.scaled(room.size(), Qt::KeepAspectRatio));
    result.moveCenter(room.center());
    return result.toRect();
}

void drawBadge(QPainter& painter, const QRectF& tile, Qt::Alignment corner, const QString& text,
               const QColor& fill, const QColor& ink) {
    constexpr double inset = 5;
    const QFontMetricsF metrics(painter.font());
    const double height = metrics.height() + 2;
    QRectF pill(0, 0, std::max(height, metrics.horizontalAdvance(text) + 12), height);
    pill.moveTo(
        corner.testFlag(Qt::AlignRight) ? tile.right() - inset - pill.width() : tile.left() + inset,
        corner.testFlag(Qt::AlignBottom) ? tile.bottom() - inset - height : tile.top() + inset);
    painter.setPen(Qt::NoPen);
    painter.setBrush(fill);
    painter.drawRoundedRect(pill, height / 2, height / 2);
    painter.setPen(ink);
    painter.drawText(pill, Qt::AlignCenter, text);
}

void drawHighlight(QPainter& painter, const QRectF& area, bool chosen, double radius) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(chosen ? colours().tint() : colours().raised);
    painter.drawRoundedRect(area, radius, radius);
}

void drawRing(QPainter& painter, const QRectF& tile, const QColor& colour, double width,
              double radius) {
    const double half = width / 2;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour, width));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(tile.adjusted(-half, -half, half, half), radius + half, radius + half);
}

QFont smaller(QFont font) {
    font.setPointSizeF(font.pointSizeF() * 0.88);
    return font;
}

} // namespace semblance::ui
