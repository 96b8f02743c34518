#include "ui/pages/map/map_view.h"

#include "ui/widgets/painting.h"
#include "ui/widgets/theme.h"

#include <QApplication>
#include <QWheelEvent>

namespace semblance::ui {

MapView::MapView(Thumbnails& thumbnails) : thumbnails_(&thumbnails) {
    setObjectName("map");
    setAccessibleName(tr("This is the map of similar photos. Arrows move it, plus and minus zoom, "
                         "and Ctrl+A selects what is in view."));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setFont(smaller(font()));
    setLassoing(false);
    glide_.setDuration(160);
    glide_.setEasingCurve(QEasingCurve::OutQuad);
    glide_.setStartValue(0.0);
    glide_.setEndValue(1.0);
    connect(&glide_, &QVariantAnimation::valueChanged, this, [this](const QVariant& value) {
        // Blending the extent, not the zoom, keeps the point under the pointer still.
        const double t = value.toDouble();
        camera_ = {glideStart_.centre + t * (target_.centre - glideStart_.centre),
                   1 / std::lerp(1 / glideStart_.zoom, 1 / target_.zoom, t)};
        update();
    });
    connect(&thumbnails, &Thumbnails::arrived, this, qOverload<>(&QWidget::update));
}

void MapView::setScene(std::shared_ptr<const MapScene> scene) {
    scene_ = std::move(scene);
    update();
}

void MapView::editMarks(const std::function<void(MapMarks&)>& edit) {
    edit(marks_);
    update();
}

void MapView::setLassoing(bool lassoing) {
    lassoing_ = lassoing;
    setCursor(lassoing ? Qt::CrossCursor : Qt::OpenHandCursor);
}

void MapView::zoomBy(double factor) {
    zoomAt(factor, QRectF(rect()).center());
}

void MapView::showAll() {
    glideTo({});
}

void MapView::zoomAt(double factor, QPointF point) {
    const double deepest = 4 + 4 * std::sqrt(static_cast<double>(scene_->spots.size()));
    glideTo(camera_.zoomedTo(std::clamp(target_.zoom * factor, 1.0, deepest),
                             toView().inverted().map(point)));
}

void MapView::pan(QPointF pixels) {
    glide_.stop();
    camera_.centre -= QPointF(pixels.x() / toView().m11(), pixels.y() / toView().m22());
    target_ = camera_ = camera_.confined();
    update();
}

void MapView::glideTo(MapCamera target) {
    glide_.stop();
    glideStart_ = camera_;
    target_ = target;
    glide_.start();
}

void MapView::selectWithin(const QPolygonF& outline) {
    const QPolygonF area = toView().inverted().map(outline);
    const QRectF bounds = area.boundingRect();
    std::vector<PhotoId> photos;
    for (const MapScene::Spot& spot : scene_->spots) {
        if (bounds.contains(spot.point) && area.containsPoint(spot.point, Qt::WindingFill)) {
            photos.push_back(spot.photo);
        }
    }
    select(photos);
}

void MapView::select(const std::vector<PhotoId>& photos) {
    editMarks([&](MapMarks& marks) { marks.selected = {photos.begin(), photos.end()}; });
    Q_EMIT selected(photos);
}

void MapView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    frame().paint(painter, *thumbnails_);
    painter.setPen(QPen(colours().accent, 2));
    painter.setBrush(withAlpha(colours().accent, 0.2));
    painter.drawPolygon(lasso_, Qt::WindingFill);
}

void MapView::wheelEvent(QWheelEvent* event) {
    zoomAt(std::pow(1.3, event->angleDelta().y() / 120.0), event->position());
}

void MapView::keyPressEvent(QKeyEvent* event) {
    constexpr double step = 80;
    const int key = event->key();
    if (key >= Qt::Key_Left && key <= Qt::Key_Down) {
        constexpr std::array<QPointF, 4> moves{{{step, 0}, {0, step}, {-step, 0}, {0, -step}}};
        pan(moves.at(key - Qt::Key_Left));
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        zoomBy(key == Qt::Key_Minus ? 1 / 1.5 : 1.5);
    } else if (event->matches(QKeySequence::SelectAll)) {
        selectWithin(QRectF(rect()));
    } else if (key == Qt::Key_Escape) {
        select({});
    } else {
        QWidget::keyPressEvent(event);
    }
}

void MapView::mousePressEvent(QMouseEvent* event) {
    pressed_ = pointer_ = event->position();
    if (lassoing_ || event->modifiers().testFlag(Qt::ShiftModifier)) {
        lasso_ = QPolygonF({pressed_});
    }
}

void MapView::mouseMoveEvent(QMouseEvent* event) {
    if (lasso_.isEmpty()) {
        pan(event->position() - std::exchange(pointer_, event->position()));
    } else if (QLineF(lasso_.back(), event->position()).length() > 6) {
        lasso_ << event->position();
        update();
    }
}

void MapView::mouseReleaseEvent(QMouseEvent* event) {
    const QPolygonF outline = std::exchange(lasso_, {});
    if (outline.size() > 2) {
        selectWithin(outline);
    } else if (QLineF(pressed_, event->position()).length() < QApplication::startDragDistance()) {
        const std::optional<PhotoId> photo = frame().photoAt(pressed_);
        select(photo ? std::vector{*photo} : std::vector<PhotoId>());
    }
}

void MapView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const std::optional<PhotoId> photo = frame().photoAt(event->position())) {
        Q_EMIT opened(*photo);
    } else {
        zoomAt(2, event->position());
    }
}

} // namespace semblance::ui
