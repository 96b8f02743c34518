#pragma once

#include <QPainter>

// What the widgets that paint pictures share.
namespace semblance::ui {

inline constexpr double tileRadius = 5;

/// Covers `target` with the image, cropping what is over; a null image leaves a plain tile.
void drawTile(QPainter& painter, const QRectF& target, const QImage& image,
              double radius = tileRadius);

/// Stretches the image over `target`.
void drawStretched(QPainter& painter, const QRectF& target, const QImage& image,
                   double radius = tileRadius);

/// The largest rectangle of this shape in the middle of `room`.
[[nodiscard]] QRectF fitted(QSizeF shape, const QRectF& room);

/// Small text on a pill, in one corner of `tile`.
void drawBadge(QPainter& painter, const QRectF& tile, Qt::Alignment corner, const QString& text,
               const QColor& fill = {0, 0, 0, 160}, const QColor& ink = Qt::white);

/// The ground of a row or a card that is chosen, or else only pointed at.
void drawHighlight(QPainter& painter, const QRectF& area, bool chosen, double radius);

/// An outline just outside `tile`.
void drawRing(QPainter& painter, const QRectF& tile, const QColor& colour, double width,
              double radius = tileRadius);

[[nodiscard]] QFont smaller(QFont font);

} // namespace semblance::ui
