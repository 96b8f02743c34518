#include "ui/pages/network/network_figure.h"

#include "ui/models/workspace.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

#include <QKeyEvent>

namespace semblance::ui {

NetworkFigure::NetworkFigure(Workspace& workspace) : workspace_(&workspace) {
    setObjectName("networkFigure");
    setAccessibleName(tr(
        "This is the network. Arrows move over its words and topics, and Space switches a topic."));
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    connect(&workspace.topics, &TopicsModel::picturesArrived, this, qOverload<>(&QWidget::update));
    connect(&workspace.thumbnails, &Thumbnails::arrived, this, qOverload<>(&QWidget::update));
    workspace.reportFailuresOf(lighting_);
}

void NetworkFigure::setScene(std::shared_ptr<const NetworkScene> scene) {
    if (!scene_ || scene->example.picture != scene_->example.picture) {
        marks_.lit = {};
    }
    scene_ = std::move(scene);
    setMinimumSize(NetworkLayout::leastSize(scene_->columns.size()));
    pointAt(marks_.pointed && scene_->has(*marks_.pointed) ? marks_.pointed : std::nullopt);
}

void NetworkFigure::setResults(std::vector<PhotoId> results) {
    marks_.results = std::move(results);
    update();
}

void NetworkFigure::setBand(NetworkBand band) {
    marks_.band = band;
    update();
}

QImage NetworkFigure::asImage() const {
    constexpr int border = 14;
    QImage image(2 * (size() + QSize(0, border)), QImage::Format_RGB32);
    image.setDevicePixelRatio(2);
    image.fill(colours().canvas);
    QPainter painter(&image);
    painter.setFont(font());
    painter.translate(0, border);
    NetworkCache cache;
    paintNetwork(painter, size(), *scene_, marks_, *workspace_, cache);
    return image;
}

bool NetworkFigure::event(QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::StyleChange) {
        cache_.links = {};
    }
    return QWidget::event(event);
}

void NetworkFigure::paintEvent(QPaintEvent* /*event*/) {
    if (scene_) {
        QPainter painter(this);
        paintNetwork(painter, size(), *scene_, marks_, *workspace_, cache_);
    }
}

std::optional<UnitPlace> NetworkFigure::unitUnder(QPointF point) const {
    for (int column = 0; scene_ && column < std::ssize(scene_->columns); ++column) {
        for (int row = 0; scene_->has({column, row}); ++row) {
            if (parts().unit({column, row}).adjusted(0, -2, 0, 2).contains(point)) {
                return UnitPlace{column, row};
            }
        }
    }
    return std::nullopt;
}

std::optional<PhotoId> NetworkFigure::resultUnder(QPointF point) const {
    for (int place = 0;
         scene_ && place < std::min<Index>(parts().resultCount(), std::ssize(marks_.results));
         ++place) {
        if (parts().result(place).contains(point)) {
            return marks_.results[place];
        }
    }
    return std::nullopt;
}

void NetworkFigure::pointAt(std::optional<UnitPlace> place) {
    marks_.pointed = place;
    cache_.links = {};
    update();
    if (!place) {
        lighting_.stop();
        marks_.lit = {};
        setToolTip({});
        return;
    }
    const NetworkScene::Unit& unit = scene_->unitAt(*place);
    setAccessibleDescription(unit.label + ", " + percent(unit.value));
    setToolTip(plainToolTip(accessibleDescription()));
    lighting_.start([scene = scene_, place = *place](Job&) { return scene->litFor(place); },
                    [this](QImage lit) {
                        marks_.lit = std::move(lit);
                        update();
                    });
}

void NetworkFigure::switchPointed() {
    if (const auto topic = marks_.pointed ? scene_->unitAt(*marks_.pointed).topic : std::nullopt) {
        Q_EMIT switched(*topic);
    }
}

void NetworkFigure::mouseMoveEvent(QMouseEvent* event) {
    const std::optional<UnitPlace> place = unitUnder(event->position());
    const bool isClickable = (place && place->column > 0) || resultUnder(event->position());
    setCursor(isClickable ? Qt::PointingHandCursor : Qt::ArrowCursor);
    if (place != marks_.pointed) {
        pointAt(place);
    }
}

void NetworkFigure::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
    if (event->button() != Qt::LeftButton) {
        return;
    }
    switchPointed();
    if (const std::optional<PhotoId> photo = resultUnder(event->position())) {
        Q_EMIT resultChosen(*photo);
    }
}

void NetworkFigure::leaveEvent(QEvent* /*event*/) {
    pointAt(std::nullopt);
}

void NetworkFigure::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const auto towards = [key](Qt::Key less, Qt::Key more) {
        return (key == more ? 1 : 0) - (key == less ? 1 : 0);
    };
    const int across = towards(Qt::Key_Left, Qt::Key_Right);
    const int down = towards(Qt::Key_Up, Qt::Key_Down);
    if (scene_ && (across != 0 || down != 0)) {
        const UnitPlace next =
            marks_.pointed ? UnitPlace{marks_.pointed->column + across, marks_.pointed->row + down}
                           : UnitPlace{1, 0};
        // A shorter column is entered at its top.
        if (const UnitPlace top{next.column, 0};
            scene_->has(next) || (across != 0 && scene_->has(top))) {
            pointAt(scene_->has(next) ? next : top);
        }
    } else if (key == Qt::Key_Space || key == Qt::Key_Return) {
        switchPointed();
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace semblance::ui
