#include "ui/shell/viewer.h"

#include "core/media/working_image.h"
#include "ui/models/conversions.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/grid/photo_actions.h"
#include "ui/widgets/grid/photo_list_model.h"
#include "ui/widgets/painting.h"

#include <QMenu>
#include <QWheelEvent>

namespace semblance::ui {

Viewer::Viewer(Workspace& workspace)
    : workspace_(&workspace),
      title_(new ElidedLabel("strong")),
      facts_(new ElidedLabel("caption")),
      place_(label({}, "muted")),
      previous_(iconButton("left", "Previous", Qt::Key_Left)),
      next_(iconButton("right", "Next", Qt::Key_Right)),
      actions_(new PhotoActions(workspace, *this, [this] {
          return std::make_shared<PhotoList>(photos_->catalog, photos_->captions,
                                             std::vector{photos_->tiles.at(position_)});
      })) {
    QToolButton* close = iconButton("close", "Close", Qt::Key_Escape);
    QPushButton* similar = button("Find similar");
    bar_ = framed(row({close, Wide{framed(column({title_, facts_}, 0))}, similar, 12, previous_,
                       place_, next_},
                      8, {10, 6, 10, 6}),
                  "bar");
    setLayout(column({bar_, Stretch{}}));
    setFocusPolicy(Qt::StrongFocus);
    actions_->view->setText("Close");

    connect(close, &QToolButton::clicked, this, &Viewer::closed);
    connect(actions_->view, &QAction::triggered, this, &Viewer::closed);
    connect(similar, &QPushButton::clicked, this,
            [this] { workspace_->search.begin({{photos_->tiles.at(position_).match.photo}}); });
    connect(previous_, &QToolButton::clicked, this, [this] { moveTo(position_ - 1); });
    connect(next_, &QToolButton::clicked, this, [this] { moveTo(position_ + 1); });
    connect(&workspace.thumbnails, &Thumbnails::arrived, this, qOverload<>(&QWidget::update));
    connect(&loading_, &Task::failed, this, [this](const QString& why) {
        facts_->setText("Only the thumbnail is at hand. " + why);
    });
}

void Viewer::open(SharedPhotoList photos, int position) {
    photos_ = std::move(photos);
    moveTo(position);
}

void Viewer::moveTo(int position) {
    if (position < 0 || position >= photos_->size()) {
        return;
    }
    position_ = position;
    const PhotoList::Tile& tile = photos_->tiles[position];
    const bool ranked = photos_->captions == PhotoList::Captions::RankAndScore;
    title_->setText(toText(tile.photo->file.path));
    facts_->setText(factsText(*tile.photo) +
                    (ranked ? QString(" · score %1").arg(tile.match.score, 0, 'f', 3) : QString()));
    place_->setText(QString("%1 of %2").arg(position + 1).arg(photos_->size()));
    previous_->setEnabled(position > 0);
    next_->setEnabled(position + 1 < photos_->size());
    sharp_ = {};
    loadSharp();
    update();
}

void Viewer::loadSharp() {
    if (position_ >= photos_->size()) {
        return;
    }
    const QSize pixels = stage().size().expandedTo({64, 64}) * devicePixelRatio();
    loading_.start(
        [file = workspace_->session.folder() / photos_->tiles[position_].photo->file.path,
         pixels](Job&) { return toQImage(loadPhoto(file, {pixels.width(), pixels.height()})); },
        [this](const QImage& image) {
            sharp_ = image;
            update();
        });
}

QRect Viewer::stage() const {
    return rect().adjusted(16, bar_->height() + 16, -16, -16);
}

void Viewer::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), QColor(0x10, 0x10, 0x12));
    if (position_ < photos_->size()) {
        // A small picture is enlarged, but not to mush.
        constexpr int mostEnlargement = 3;
        const Photo& photo = *photos_->tiles[position_].photo;
        const QSize whole(photo.facts.size.width, photo.facts.size.height);
        QRect room({}, stage().size().boundedTo(whole * mostEnlargement));
        room.moveCenter(stage().center());
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(fitted(whole, room),
                          sharp_.isNull() ? workspace_->thumbnails.find(photo.key.id, {256, 256})
                                          : sharp_);
    }
}

void Viewer::resizeEvent(QResizeEvent* /*event*/) {
    loadSharp();
}

void Viewer::wheelEvent(QWheelEvent* event) {
    wheelTurn_ += event->angleDelta().y();
    if (const int notches = wheelTurn_ / QWheelEvent::DefaultDeltasPerStep; notches != 0) {
        wheelTurn_ = 0;
        moveTo(position_ - notches);
    }
}

void Viewer::contextMenuEvent(QContextMenuEvent* event) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    actions_->fill(*menu);
    menu->popup(event->globalPos());
}

} // namespace semblance::ui
