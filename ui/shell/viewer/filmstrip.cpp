#include "ui/shell/viewer/filmstrip.h"

#include "ui/widgets/grid/tile_painter.h"
#include "ui/widgets/painting.h"

#include <QPainter>
#include <QWheelEvent>

namespace semblance::ui {
namespace {

constexpr int frameWidth = 84;
constexpr int frameHeight = 58;
constexpr int frameStep = frameWidth + 6;

} // namespace

Filmstrip::Filmstrip(Workspace& workspace) : workspace_(&workspace) {
    setObjectName("filmstrip");
    setAccessibleName(tr("The photos before and after this one"));
    setFixedHeight(frameHeight + 12);
    connect(&workspace.thumbnails, &Thumbnails::arrived, this, qOverload<>(&QWidget::update));
    connect(&workspace.session, &Session::picksChanged, this, qOverload<>(&QWidget::update));
    connect(&workspace.picks, &PicksModel::lastAlbumChanged, this, qOverload<>(&QWidget::update));
}

void Filmstrip::setPhotos(SharedPhotoList photos, std::vector<int> shown) {
    photos_ = std::move(photos);
    shown_ = std::move(shown);
    update();
}

void Filmstrip::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setFont(smaller(font()));
    const int middle = shown_.front();
    const int reach = width() / 2 / frameStep + 1;
    for (int position = std::max(0, middle - reach);
         position < std::min(photos_->size(), middle + reach + 1); ++position) {
        const TileView view{&photos_->tiles[position],
                            {(width() - frameWidth) / 2 + (position - middle) * frameStep, 6,
                             frameWidth, frameHeight}};
        view.paint(painter, tiles_,
                   workspace_->thumbnails.find(view.tile->match.photo,
                                               view.rect.size() * devicePixelRatio(),
                                               view.tile->match.keyframe),
                   position == middle, std::ranges::count(shown_, position) > 0);
        view.paintMarks(painter, workspace_->picks);
    }
    tiles_.endFrame();
}

void Filmstrip::mousePressEvent(QMouseEvent* event) {
    Q_EMIT chosen(shown_.front() + qRound((event->position().x() - width() / 2.0) / frameStep));
}

void Filmstrip::wheelEvent(QWheelEvent* event) {
    wheelTurn_ += event->angleDelta().y();
    if (const int notches = wheelTurn_ / QWheelEvent::DefaultDeltasPerStep; notches != 0) {
        wheelTurn_ = 0;
        Q_EMIT chosen(shown_.front() - notches);
    }
}

} // namespace semblance::ui
