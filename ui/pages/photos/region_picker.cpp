#include "ui/pages/photos/region_picker.h"

#include "ui/models/conversions.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>

namespace semblance::ui {

RegionPicker::RegionPicker(bool picks) : picks_(picks) {
    setCursor(picks ? Qt::CrossCursor : Qt::PointingHandCursor);
    setAccessibleName(tr("The picture that you search with"));
}

void RegionPicker::setRegion(const std::optional<Region>& region) {
    region_ = region;
    update();
}

QTransform RegionPicker::toView() const {
    const QRectF picture = pictureRect();
    return QTransform::fromTranslate(picture.center().x(), picture.center().y())
        .scale(picture.width(), picture.height())
        .rotate(90 * quarterTurnsOf(image()))
        .translate(-0.5, -0.5);
}

void RegionPicker::paintEvent(QPaintEvent* event) {
    PictureView::paintEvent(event);
    if (const std::optional<Region>& shown = dragged_ ? dragged_ : region_) {
        const QRectF picture = pictureRect();
        const QRectF part =
            toView().mapRect(QRectF(shown->x, shown->y, shown->width, shown->height));
        QPainterPath outside;
        outside.addRoundedRect(picture, 5, 5);
        outside.addRect(part);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.fillPath(outside, QColor(0, 0, 0, 150));
        painter.setPen(QPen(Qt::white, 1.5));
        painter.drawRect(part);
    }
}

void RegionPicker::mousePressEvent(QMouseEvent* event) {
    anchor_ = event->position();
}

void RegionPicker::mouseMoveEvent(QMouseEvent* event) {
    constexpr double smallestSide = 8;
    const QRectF picture = pictureRect();
    const QRectF part = QRectF(anchor_, event->position()).normalized() & picture;
    dragged_.reset();
    if (std::min(part.width(), part.height()) >= smallestSide) {
        const QRectF own = toView().inverted().mapRect(part) & QRectF(0, 0, 1, 1);
        dragged_ = {static_cast<float>(own.x()), static_cast<float>(own.y()),
                    static_cast<float>(own.width()), static_cast<float>(own.height())};
    }
    update();
}

void RegionPicker::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (const std::optional<Region> picked = std::exchange(dragged_, std::nullopt)) {
        update();
        Q_EMIT picks_ ? regionPicked(*picked) : dragged();
    } else {
        Q_EMIT clicked();
    }
}

} // namespace semblance::ui
