#include "ui/widgets/tile_cache.h"

#include <utility>

namespace semblance::ui {

void TileCache::draw(QPainter& painter, const QRectF& target, const QImage& image, double radius) {
    const QTransform toPixels = painter.deviceTransform();
    const QRectF exact = toPixels.mapRect(target);
    // The size is rounded by itself, or it would change as the tile scrolls.
    const QRect pixels(exact.topLeft().toPoint(), exact.size().toSize());
    if (image.isNull() || pixels.isEmpty()) {
        drawTile(painter, target, image, radius);
        return;
    }
    const Key key{image.cacheKey(), pixels.width(), pixels.height(),
                  qRound(radius * toPixels.m11())};
    drawn_.insert(earlier_.extract(key));
    QImage& tile = drawn_[key];
    if (tile.isNull()) {
        tile = QImage(pixels.size(), QImage::Format_ARGB32_Premultiplied);
        tile.fill(Qt::transparent);
        QPainter maker(&tile);
        drawTile(maker, tile.rect(), image, key.radius);
    }
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform, false);
    painter.drawImage(toPixels.inverted().mapRect(QRectF(pixels)), tile);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
}

void TileCache::endFrame() {
    earlier_ = std::exchange(drawn_, {});
}

} // namespace semblance::ui
