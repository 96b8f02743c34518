#include "ui/widgets/zoom_view.h"

#include "ui/models/conversions.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/theme.h"

#include <QPainter>
#include <QWheelEvent>

namespace semblance::ui {

ZoomView::ZoomView() {
    setAccessibleName(tr("The photo"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void ZoomView::setPicture(QSize whole, std::vector<QImage> levels, int quarterTurns) {
    whole_ = quarterTurns % 2 == 0 ? whole : whole.transposed();
    quarterTurns_ = quarterTurns;
    levels_ = std::move(levels);
    update();
}

void ZoomView::setZoom(const Zoom& zoom) {
    zoom_ = zoom;
    resetCursor();
    update();
}

void ZoomView::setCaption(const QString& caption, bool active) {
    caption_ = caption;
    active_ = active;
    update();
}

double ZoomView::fittingScale() const {
    // A small picture is enlarged, but not to mush.
    constexpr double mostEnlargement = 3;
    return devicePixelRatio() * std::min({1.0 * width() / whole_.width(),
                                          1.0 * height() / whole_.height(), mostEnlargement});
}

QSize ZoomView::pixelsWanted() const {
    const QSize pixels = (zoom_.scale ? whole_ : size() * devicePixelRatio()).expandedTo({64, 64});
    return quarterTurns_ % 2 == 0 ? pixels : pixels.transposed();
}

Zoom ZoomView::confined(Zoom zoom) const {
    const QSizeF shown = QSizeF(whole_) * zoom.scale.value_or(fittingScale()) / devicePixelRatio();
    const auto inside = [](double centre, double room, double length) {
        const double edge = std::min(0.5, room / length / 2);
        return std::clamp(centre, edge, 1 - edge);
    };
    zoom.centre = {inside(zoom.centre.x(), width(), shown.width()),
                   inside(zoom.centre.y(), height(), shown.height())};
    return zoom;
}

QRectF ZoomView::placeOf(const Zoom& zoom) const {
    const double ratio = devicePixelRatio();
    const QSizeF shown = QSizeF(whole_) * zoom.scale.value_or(fittingScale()) / ratio;
    const QPointF centre = confined(zoom).centre;
    const QPointF corner =
        QRectF(rect()).center() - QPointF(centre.x() * shown.width(), centre.y() * shown.height());
    // On whole pixels of the screen, or 100% would be blurred.
    return {QPointF((corner * ratio).toPoint()) / ratio, shown};
}

void ZoomView::zoomTo(std::optional<double> scale, QPointF fixed) {
    constexpr double closest = 16;
    if (!scale || *scale <= std::min(fittingScale(), 0.999)) {
        Q_EMIT zoomRequested({});
        return;
    }
    const QRectF before = placeOf(zoom_);
    Zoom next{std::min(*scale, closest)};
    const QSizeF shown = placeOf(next).size();
    const QPointF fromMiddle = fixed - QRectF(rect()).center();
    next.centre = {(fixed.x() - before.x()) / before.width() - fromMiddle.x() / shown.width(),
                   (fixed.y() - before.y()) / before.height() - fromMiddle.y() / shown.height()};
    Q_EMIT zoomRequested(confined(next));
}

void ZoomView::toggleActualSize(QPointF fixed) {
    zoomTo(zoom_.scale ? std::nullopt : std::optional(1.0), fixed);
}

void ZoomView::panBy(QPointF distance) {
    const QSizeF shown = placeOf(zoom_).size();
    Zoom next = confined(zoom_);
    next.centre -= QPointF(distance.x() / shown.width(), distance.y() / shown.height());
    Q_EMIT zoomRequested(confined(next));
}

void ZoomView::paintPicture(QPainter& painter) const {
    // From here on, single pixels are what the person wants to see.
    constexpr double blockyScale = 2;
    const int turns = quarterTurns_ - quarterTurnsOf(levels_.front());
    const QRectF place = placeOf(zoom_);
    const auto across = [=](const QImage& image) {
        return turns % 2 == 0 ? image.width() : image.height();
    };
    const double pixels = place.width() * devicePixelRatio();
    const auto level = std::find_if(levels_.rbegin(), levels_.rend() - 1, [&](const QImage& image) {
        return across(image) >= pixels - 1;
    });
    const QTransform turn = QTransform().rotate(90 * ((turns + 4) % 4));
    // Qt would blur a half turn even where nothing is scaled.
    const bool isScaled = across(*level) != qRound(pixels);
    painter.save();
    painter.setRenderHint(QPainter::SmoothPixmapTransform,
                          isScaled && (scale() < blockyScale || across(*level) < whole_.width()));
    painter.setTransform(turn, true);
    painter.drawImage(turn.inverted().mapRect(place), *level);
    painter.restore();
}

void ZoomView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), QColor(0x10, 0x10, 0x12));
    if (!levels_.empty()) {
        paintPicture(painter);
    }
    if (!caption_.isEmpty()) {
        drawBadge(painter, rect(), Qt::AlignBottom,
                  painter.fontMetrics().elidedText(caption_, Qt::ElideLeft, width() - 30));
        if (active_) {
            drawRing(painter, rect().adjusted(2, 2, -2, -2), colours().accent, 2, 0);
        }
    }
}

void ZoomView::wheelEvent(QWheelEvent* event) {
    constexpr double perNotch = 1.3;
    const double wanted = scale() * std::pow(perNotch, 1.0 * event->angleDelta().y() /
                                                           int{QWheelEvent::DefaultDeltasPerStep});
    // It stops at 100% on its way past.
    zoomTo((scale() - 1) * (wanted - 1) < 0 ? 1 : wanted, event->position());
}

void ZoomView::mousePressEvent(QMouseEvent* event) {
    grip_ = event->position();
    Q_EMIT pressed();
}

void ZoomView::mouseMoveEvent(QMouseEvent* event) {
    panBy(event->position() - std::exchange(grip_, event->position()));
}

void ZoomView::mouseDoubleClickEvent(QMouseEvent* event) {
    toggleActualSize(event->position());
}

} // namespace semblance::ui
