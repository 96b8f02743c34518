#include "ui/pages/places/world_view.h"

#include "ui/pages/places/overlays.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/theme.h"

#include <QApplication>
#include <QWheelEvent>

namespace semblance::ui {
namespace {

// How wide the world may become in fitting. The outlines are too coarse to say where a closer view
// is.
constexpr double widestOverview = 100e3;
constexpr double widestVisit = 250e3;

} // namespace

WorldView::WorldView(Thumbnails& thumbnails) : thumbnails_(&thumbnails) {
    setObjectName("world");
    setAccessibleName(tr("Map of the world. The arrow keys move it, plus and minus zoom, N chooses "
                         "the next photos, and A keeps only what is in view."));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setFont(smaller(font()));
    setDrawing(false);
    glide_.setDuration(180);
    glide_.setEasingCurve(QEasingCurve::OutQuad);
    glide_.setStartValue(0.0);
    glide_.setEndValue(1.0);
    connect(&glide_, &QVariantAnimation::valueChanged, this, [this](const QVariant& value) {
        // Blending the extent, not the zoom, keeps the point under the pointer still.
        const double t = value.toDouble();
        camera_ = target_;
        if (t < 1) {
            camera_.centre = {std::lerp(glideStart_.centre.x, target_.centre.x, t),
                              std::lerp(glideStart_.centre.y, target_.centre.y, t)};
            camera_.worldPixels =
                1 / std::lerp(1 / glideStart_.worldPixels, 1 / target_.worldPixels, t);
        }
        update();
    });
    connect(&thumbnails, &Thumbnails::arrived, this, qOverload<>(&QWidget::update));
    connect(&backdrop_, &Backdrop::arrived, this, qOverload<>(&QWidget::update));
}

void WorldView::setPhotos(std::shared_ptr<const PlacedPhotos> photos) {
    photos_ = std::move(photos);
    if (showsAll_) {
        jumpTo(overview());
    }
    update();
}

void WorldView::setArea(std::optional<Area> area) {
    area_ = std::move(area);
    update();
}

void WorldView::setDrawing(bool drawing) {
    drawing_ = drawing;
    setCursor(drawing ? Qt::CrossCursor : Qt::OpenHandCursor);
}

void WorldView::clearChoice() {
    chosen_.reset();
    update();
}

WorldCamera WorldView::overview() const {
    return camera_.fittedTo(photos_->box, widestOverview);
}

void WorldView::showAll() {
    glideTo(overview());
    showsAll_ = true;
}

void WorldView::showBox(const MapBox& box) {
    glideTo(camera_.fittedTo(box, widestVisit));
}

void WorldView::zoomBy(double factor) {
    zoomAt(factor, camera_.view().center());
}

void WorldView::zoomAt(double factor, QPointF point) {
    glideTo(camera_.zoomedTo(target_.worldPixels * factor, point));
}

void WorldView::zoomInto(const PointCluster& cluster) {
    fitting_.start(
        [photos = photos_, cluster](Job&) { return photos->boxOf(cluster); },
        [this](const MapBox& box) {
            constexpr double leastStep = 4;
            glideTo(camera_.fittedTo(box, std::max(widestVisit, leastStep * camera_.worldPixels)));
        });
}

void WorldView::panBy(QPointF pixels) {
    WorldCamera next = camera_;
    next.centre = camera_.toWorld(camera_.view().center() - pixels);
    showsAll_ = false;
    jumpTo(next.confined());
}

void WorldView::jumpTo(const WorldCamera& target) {
    glide_.stop();
    camera_ = target_ = target;
    update();
}

void WorldView::glideTo(WorldCamera target) {
    showsAll_ = false;
    target.centre = target.centre.beside(camera_.centre.x);
    // A flight to somewhere out of sight would only be a blur.
    if (!camera_.viewOf(target).intersects(camera_.view())) {
        jumpTo(target);
        return;
    }
    glide_.stop();
    glideStart_ = camera_;
    target_ = target;
    glide_.start();
}

std::optional<Pin> WorldView::pinAt(QPointF point) const {
    const std::vector<Pin> all = pins();
    const auto pin =
        std::ranges::find_if(all, [&](const Pin& one) { return one.rect().contains(point); });
    return pin != all.end() ? std::optional(*pin) : std::nullopt;
}

void WorldView::choose(const PointCluster& cluster) {
    chosen_ = cluster.point;
    update();
    Q_EMIT chosen(cluster);
}

void WorldView::chooseNext(bool backwards) {
    std::vector<Pin> all = pins();
    if (backwards) {
        std::ranges::reverse(all);
    }
    const auto now =
        std::ranges::find_if(all, [this](const Pin& pin) { return pin.cluster.point == chosen_; });
    if (!all.empty()) {
        choose(all.end() - now > 1 ? now[1].cluster : all.front().cluster);
    }
}

void WorldView::finishArea(const QPolygonF& outline) {
    std::vector<MapPoint> corners;
    for (const QPointF corner : outline) {
        corners.push_back(camera_.toWorld(corner));
    }
    showsAll_ = false;
    Q_EMIT areaDrawn(areaWithin(corners));
}

void WorldView::paintEvent(QPaintEvent* /*event*/) {
    const bool dark = colours().canvas.lightness() < colours().text.lightness();
    backdrop_.want({target_, photos_, dark, devicePixelRatio(), font()});
    QPainter painter(this);
    backdrop_.paint(painter, camera_, dark);
    if (area_) {
        paintArea(painter, camera_, *area_);
    }
    for (const Pin& pin : pins()) {
        pin.paint(painter,
                  thumbnails_->find(photos_->coverOf(pin.cluster),
                                    pin.rect().size() * devicePixelRatio()),
                  pin.cluster.point == chosen_);
    }
    paintScale(painter, camera_);
    paintOutline(painter, lasso_);
}

void WorldView::resizeEvent(QResizeEvent* /*event*/) {
    camera_ = target_;
    camera_.size = size().expandedTo({1, 1});
    jumpTo(showsAll_ ? overview() : camera_.confined());
}

void WorldView::wheelEvent(QWheelEvent* event) {
    constexpr double perNotch = 1.5;
    zoomAt(
        std::pow(perNotch, 1.0 * event->angleDelta().y() / int{QWheelEvent::DefaultDeltasPerStep}),
        event->position());
}

void WorldView::keyPressEvent(QKeyEvent* event) {
    constexpr double step = 80;
    constexpr double areaInset = 8;
    const int key = event->key();
    if (key >= Qt::Key_Left && key <= Qt::Key_Down) {
        constexpr std::array<QPointF, 4> moves{{{step, 0}, {0, step}, {-step, 0}, {0, -step}}};
        panBy(moves.at(key - Qt::Key_Left));
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        zoomBy(key == Qt::Key_Minus ? 0.5 : 2);
    } else if (key == Qt::Key_N) {
        chooseNext(event->modifiers().testFlag(Qt::ShiftModifier));
    } else if (key == Qt::Key_A) {
        finishArea(QPolygonF(camera_.view() - (QMarginsF() + areaInset)).first(4));
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        for (const Pin& pin : pins()) {
            if (pin.cluster.point == chosen_) {
                zoomInto(pin.cluster);
            }
        }
    } else {
        QWidget::keyPressEvent(event);
    }
}

void WorldView::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) {
        return;
    }
    pressed_ = pointer_ = event->position();
    dragged_ = false;
    if (drawing_ || event->modifiers().testFlag(Qt::ShiftModifier)) {
        lasso_ = QPolygonF({pointer_});
    }
}

void WorldView::showCursorAt(QPointF point) {
    if (!drawing_) {
        setCursor(pinAt(point) ? Qt::PointingHandCursor : Qt::OpenHandCursor);
    }
}

void WorldView::mouseMoveEvent(QMouseEvent* event) {
    constexpr double shortestEdge = 6;
    const QPointF point = event->position();
    if (!pressed_) {
        showCursorAt(point);
        return;
    }
    dragged_ = dragged_ || QLineF(*pressed_, point).length() >= QApplication::startDragDistance();
    if (lasso_.isEmpty() && dragged_) {
        panBy(point - std::exchange(pointer_, point));
    } else if (!lasso_.isEmpty() && QLineF(lasso_.back(), point).length() > shortestEdge) {
        lasso_ << QPointF(std::clamp<double>(point.x(), 0, width()),
                          std::clamp<double>(point.y(), 0, height()));
        update();
    }
}

void WorldView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || !std::exchange(pressed_, std::nullopt)) {
        return;
    }
    update();
    if (const QPolygonF outline = std::exchange(lasso_, {}); dragged_) {
        if (outline.size() > 2) {
            finishArea(outline);
        }
    } else if (const std::optional<Pin> pin = pinAt(event->position())) {
        choose(pin->cluster);
    } else {
        Q_EMIT nothingChosen();
    }
}

void WorldView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const std::optional<Pin> pin = pinAt(event->position())) {
        zoomInto(pin->cluster);
    } else {
        zoomAt(2, event->position());
    }
}

} // namespace semblance::ui
