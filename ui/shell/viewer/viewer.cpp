#include "ui/shell/viewer/viewer.h"

#include "ui/shell/viewer/face_commands.h"
#include "ui/shell/viewer/filmstrip.h"
#include "ui/shell/viewer/player_bar.h"
#include "ui/shell/viewer/slideshow.h"
#include "ui/shell/viewer/viewer_pane.h"
#include "ui/shell/viewer/writing_panel.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/grid/photo_actions.h"
#include "ui/widgets/marks_bar.h"

#include <QContextMenuEvent>
#include <QMenu>
#include <QShortcut>
#include <QWindow>

namespace semblance::ui {

Viewer::Viewer(Workspace& workspace)
    : workspace_(&workspace),
      writings_(workspace.session),
      stage_(new QGridLayout),
      title_(new ElidedLabel("strong")),
      facts_(paragraph()),
      place_(label({}, "muted")),
      marks_(new MarksBar(workspace)),
      album_(iconButton("album", tr("Add to an album"))),
      scale_(button({}, "quiet")),
      similar_(button(tr("Find similar"))),
      faces_(new FaceCommands(workspace, *this, std::bind_front(&Viewer::activePane, this))),
      playing_(new PlayerBar(*workspace.preferences, *this)),
      writing_(new WritingPanel(workspace, *this)),
      bar_(makeBar()),
      strip_(new Filmstrip(workspace)),
      actions_(new PhotoActions(
          workspace, *this, [this] { return activePhoto(); }, PhotoActions::Owner::Viewer)),
      slideshow_(new Slideshow(workspace, *this)) {
    stage_->setSpacing(2);
    setLayout(column(
        {bar_, Wide{framed(row({Wide{framed(stage_)}, writing_}, 0))}, playing_, strip_}, 0));
    stage_->setContentsMargins({});
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(tr("Viewer"));
    for (std::size_t i = 0; i < panes_.size(); ++i) {
        panes_.at(i) = new ViewerPane(workspace);
        faces_->serve(*panes_.at(i));
        panes_.at(i)->setObjectName(QString("pane%1").arg(i));
        stage_->addWidget(panes_.at(i), 0, static_cast<int>(i));
        connect(panes_.at(i), &ZoomView::zoomRequested, this, &Viewer::setZoom);
        connect(panes_.at(i), &ZoomView::pressed, this, [this, i] { moveTo(shown_.at(i)); });
    }
    addKeys();
    actions_->view->setText(tr("Close"));
    actions_->view->setShortcuts({Qt::Key_Return, Qt::Key_Enter});
    connect(actions_->view, &QAction::triggered, this, &Viewer::leave);
    connect(actions_->similar, &QAction::triggered, this, &Viewer::findSimilar);
    connect(actions_->slideshow, &QAction::triggered, this, [this] { playSlideshow(false); });
    connect(strip_, &Filmstrip::chosen, this, &Viewer::moveTo);
    followChanges();
}

void Viewer::followChanges() {
    const Workspace& workspace = *workspace_;
    connect(workspace.preferences, &Preferences::changed, this, &Viewer::followScreen);
    connect(&workspace.session, &Session::picksChanged, this, &Viewer::showAlbum);
    connect(&workspace.picks, &PicksModel::lastAlbumChanged, this, &Viewer::showAlbum);
    connect(&writings_, &ViewerWritings::arrived, this, &Viewer::showPictures);
    connect(&writings_, &ViewerWritings::failed, workspace_, &Workspace::message);
    connect(&playing_->player(), &VideoPlayer::changed, this, [this] {
        if (isVisible()) {
            showPicture(active_);
        }
    });
    connect(&images_, &ViewerImages::arrived, this, [this](PhotoKey photo) {
        if (std::ranges::any_of(
                shown_, [&](int position) { return tileAt(position).shownKey() == photo; })) {
            showPictures();
        }
    });
    connect(&workspace.session, &Session::catalogueChanged, this, [this] {
        if (isVisible()) {
            showPictures();
        }
    });
    connect(&workspace.thumbnails, &Thumbnails::arrived, this, [this] {
        if (isVisible() && std::ranges::any_of(shown_, [this](int position) {
                const auto loaded = images_.find(tileAt(position).shownKey());
                return !loaded || loaded->levels.empty();
            })) {
            showPictures();
        }
    });
}

QWidget* Viewer::makeBar() {
    const auto tool = [this](const char* name, const QString& purpose,
                             const std::function<void()>& action) {
        QToolButton* made = iconButton(name, purpose);
        connect(made, &QToolButton::clicked, this, action);
        return made;
    };
    QToolButton* close = iconButton("close", tr("Close (Esc)"));
    connect(close, &QToolButton::clicked, this, &Viewer::leave);
    scale_->setObjectName("viewerScale");
    scale_->setToolTip(tr("Show the photo at its real size, or fit it in the window (Z)"));
    scale_->setAccessibleName(tr("Zoom"));
    // The buttons beside it keep their places while it zooms.
    scale_->setMinimumWidth(24 + std::max(fontMetrics().horizontalAdvance(tr("Fit")),
                                          fontMetrics().horizontalAdvance(tr("%L1%").arg(1600))));
    album_->setObjectName("viewerAlbum");
    connect(album_, &QToolButton::clicked, this, [this] { actions_->picks().toggleInAlbum(); });
    connect(scale_, &QPushButton::clicked, this,
            [this] { activePane().toggleActualSize(activePane().rect().center()); });
    similar_->setObjectName("viewerSimilar");
    connect(similar_, &QPushButton::clicked, this, &Viewer::findSimilar);
    QToolButton* previous = iconButton("left", tr("Previous (←)"));
    QToolButton* next = iconButton("right", tr("Next (→)"));
    connect(previous, &QToolButton::clicked, this, [this] { step(-1); });
    connect(next, &QToolButton::clicked, this, [this] { step(1); });
    QBoxLayout* tools = row(
        {close, Wide{title_}, playing_->motionButton(), marks_, album_, faces_->outlinesButton(),
         writing_->toggleButton(),
         tool("turn", tr("Turn right (R), or left (Shift+R)"),
              [this] { actions_->picks().turn(1); }),
         tool("edit", tr("Edit details… (E)"), [this] { actions_->picks().editDetails(); }), scale_,
         tool("panes", tr("Show one more photo beside this one (C)"),
              [this] { setPaneCount(static_cast<int>(shown_.size()) % mostPanes + 1); }),
         tool("fit", tr("Full screen (F11)"), [this] { setFullScreen(true); }),
         tool("slideshow", tr("Play a slideshow (Shift+S)"), [this] { playSlideshow(false); }),
         tool("share", tr("Export… (Ctrl+E)"), [this] { actions_->exporting->trigger(); }),
         similar_},
        4);
    return framed(
        column({tools, row({6, Wide{facts_}, previous, place_, next}, 4)}, 0, {10, 6, 10, 2}),
        "bar");
}

// They are the viewer's own, and not its buttons', which the full screen hides.
void Viewer::addKeys() {
    constexpr double perKey = 1.5;
    constexpr double panning = 120;
    const auto on = [this](std::initializer_list<QKeySequence> keys,
                           const std::function<void()>& action) {
        auto* shortcut = new QShortcut(this);
        shortcut->setKeys(keys);
        connect(shortcut, &QShortcut::activated, this, action);
    };
    const auto zoomBy = [this](double factor) {
        activePane().zoomTo(activePane().scale() * factor, activePane().rect().center());
    };
    on({Qt::Key_Escape}, [this] { fullScreen_ ? setFullScreen(false) : leave(); });
    on({Qt::Key_Space},
       [this] { tileAt(position()).photo->isVideo() ? playing_->togglePlaying() : leave(); });
    on({Qt::Key_Left, Qt::Key_PageUp}, [this] { step(-1); });
    on({Qt::Key_Right, Qt::Key_PageDown}, [this] { step(1); });
    on({Qt::Key_Home}, [this] { moveTo(0); });
    on({Qt::Key_End}, [this] { moveTo(photos_->size() - 1); });
    on({Qt::Key_Z}, [this] { activePane().toggleActualSize(activePane().rect().center()); });
    on({Qt::Key_Plus, Qt::Key_Equal, QKeySequence::ZoomIn}, [=] { zoomBy(perKey); });
    on({Qt::Key_Minus, QKeySequence::ZoomOut}, [=] { zoomBy(1 / perKey); });
    on({Qt::Key_F11}, [this] { setFullScreen(!fullScreen_); });
    on({Qt::Key_C}, [this] { setPaneCount(static_cast<int>(shown_.size()) % mostPanes + 1); });
    on({Qt::Key_N}, [this] { moveTo(shown_[(active_ + 1) % shown_.size()]); });
    for (const auto& [key, way] : {std::pair(Qt::Key_Left, QPointF(1, 0)),
                                   {Qt::Key_Right, {-1, 0}},
                                   {Qt::Key_Up, {0, 1}},
                                   {Qt::Key_Down, {0, -1}}}) {
        on({Qt::SHIFT | key}, [this, way = way] { activePane().panBy(panning * way); });
    }
}

void Viewer::open(SharedPhotoList photos, int position, int panes) {
    slideshow_->end();
    playing_->clear();
    photos_ = std::move(photos);
    shown_ = {position};
    active_ = 0;
    direction_ = 1;
    zoom_ = {};
    writing_->toggleButton()->setChecked(false);
    connect(window()->windowHandle(), &QWindow::screenChanged, this, &Viewer::followScreen,
            Qt::UniqueConnection);
    setPaneCount(panes);
}

void Viewer::startSlideshow() {
    playSlideshow(true);
}

void Viewer::playSlideshow(bool closesAfterwards) {
    if (photos_->tiles.empty() || slideshow_->isRunning()) {
        return;
    }
    connect(
        slideshow_, &Slideshow::ended, this,
        [this, closesAfterwards, wasFullScreen = fullScreen_] {
            setFullScreen(wasFullScreen);
            if (isVisibleTo(window())) {
                moveTo(slideshow_->position());
                if (closesAfterwards) {
                    leave();
                }
            }
        },
        Qt::SingleShotConnection);
    playing_->clear();
    images_.want({});
    setFullScreen(true);
    slideshow_->start(photos_, position());
}

SharedPhotoList Viewer::activePhoto() const {
    return std::make_shared<PhotoList>(photos_->catalogue, photos_->captions,
                                       std::vector{tileAt(position())});
}

void Viewer::findSimilar() {
    const QImage& frame = playing_->player().frame();
    if (tileAt(position()).photo->isVideo() && !frame.isNull()) {
        workspace_->searchByFrame(frame);
    } else {
        workspace_->findSimilar(*activePhoto());
    }
}

Photo Viewer::correctedAt(int position) const {
    Photo photo = *tileAt(position).photo;
    if (const Photo* now = workspace_->session.catalogue()->find(photo.key.id)) {
        photo.tags = now->tags;
        photo.corrected = now->corrected;
        photo.quarterTurns = now->quarterTurns;
    }
    return photo;
}

void Viewer::leave() {
    Q_EMIT closed();
    Q_EMIT workspace_->viewed(photos_, position());
}

void Viewer::hideEvent(QHideEvent* event) {
    if (event->spontaneous()) {
        return;
    }
    playing_->player().pause();
    if (!isVisibleTo(window())) {
        slideshow_->end();
        setFullScreen(false);
        playing_->clear();
        writings_.want({}, {});
        images_.want({});
        for (ZoomView* pane : panes_) {
            pane->setPicture({1, 1}, {});
        }
    }
}

void Viewer::resizeEvent(QResizeEvent* /*event*/) {
    slideshow_->setGeometry(rect());
    // A paused frame is decoded anew for the room that it has now.
    if (!playing_->player().frame().isNull()) {
        showPicture(active_);
    }
}

void Viewer::setPaneCount(int count) {
    const int kept = position();
    count = count > photos_->size() ? 1 : count;
    shown_.resize(count);
    std::iota(shown_.begin(), shown_.end(), std::min(kept, photos_->size() - count));
    active_ = kept - shown_.front();
    const int columns = count == mostPanes ? 2 : count;
    for (int i = 0; ZoomView * pane : panes_) {
        stage_->removeWidget(pane);
        if (i < count) {
            stage_->addWidget(pane, i / columns, i % columns);
        }
        pane->setVisible(i++ < count);
    }
    showPhotos();
}

void Viewer::moveTo(int position) {
    if (position < 0 || position >= photos_->size()) {
        return;
    }
    if (const auto pane = std::ranges::find(shown_, position); pane != shown_.end()) {
        active_ = pane - shown_.begin();
    }
    shown_[active_] = position;
    showPhotos();
}

void Viewer::step(int direction) {
    direction_ = direction;
    moveTo(position() + direction);
}

void Viewer::setZoom(const Zoom& zoom) {
    const bool changesMode = zoom_.scale.has_value() != zoom.scale.has_value();
    zoom_ = zoom;
    for (ZoomView* pane : panes_) {
        pane->setZoom(zoom);
    }
    scale_->setText(zoom.scale ? tr("%L1%").arg(qRound(100 * *zoom.scale)) : tr("Fit"));
    if (changesMode) {
        wish();
    }
}

void Viewer::setFullScreen(bool on) {
    if (std::exchange(fullScreen_, on) != on) {
        bar_->setVisible(!on);
        strip_->setVisible(!on);
        window()->setWindowState(window()->windowState().setFlag(Qt::WindowFullScreen, on));
        Q_EMIT fullScreenChanged(on);
    }
}

void Viewer::contextMenuEvent(QContextMenuEvent* event) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    playing_->fill(*menu);
    writing_->fill(*menu);
    faces_->fill(*menu, event->reason() == QContextMenuEvent::Mouse
                            ? std::optional(event->globalPos())
                            : std::nullopt);
    actions_->fill(*menu);
    menu->popup(event->globalPos());
}

} // namespace semblance::ui
