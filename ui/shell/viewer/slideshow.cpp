#include "ui/shell/viewer/slideshow.h"

#include "ui/async/background.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

#include <QAbstractItemView>
#include <QKeyEvent>
#include <QScreen>

namespace semblance::ui {
namespace {

constexpr auto paceKey = "slideshow_seconds";
constexpr int usualPace = 4;

} // namespace

Slideshow::Slideshow(Workspace& workspace, QWidget& parent)
    : workspace_(&workspace),
      pause_(iconButton("pause", {})),
      pace_(new QComboBox),
      controls_(makeControls()) {
    setParent(&parent);
    setObjectName("slideshow");
    setAccessibleName(tr("Slideshow"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setLayout(column({Stretch{}, row({Stretch{}, controls_, Stretch{}})}, 0, {20, 20, 20, 24}));
    hide();
    next_.setSingleShot(true);
    next_.callOnTimeout(this, [this] { step(direction_); });
    controlsDelay_.setSingleShot(true);
    controlsDelay_.callOnTimeout(this, &Slideshow::hideControls);
    connect(&images_, &ViewerImages::arrived, this, [this](PhotoKey photo) {
        if (isRunning() && photo == tile().shownKey()) {
            onPhotoRead();
        }
    });
    connect(&player_, &VideoPlayer::changed, this, [this] {
        if (!isRunning()) {
            return;
        }
        if (!player_.failure().isEmpty()) {
            passOver();
        } else if (player_.isPlaying() && !player_.frame().isNull()) {
            direction_ = 1;
            showPicture();
            windUp();
        }
    });
    connect(&player_, &VideoPlayer::ended, this, [this] {
        direction_ = 1;
        next_.start(0);
    });
}

QWidget* Slideshow::makeControls() {
    QToolButton* previous = iconButton("left", tr("Previous (←)"));
    QToolButton* next = iconButton("right", tr("Next (→)"));
    QToolButton* close = iconButton("close", tr("End the slideshow (Esc)"));
    pace_->setObjectName("slideshowPace");
    pace_->setAccessibleName(tr("How long each photo stays"));
    pace_->setToolTip(tr("How long each photo stays (+ and −)"));
    for (const int seconds : {2, usualPace, 7, 15}) {
        pace_->addItem(tr("%Ln second(s) for each photo", nullptr, seconds), seconds);
    }
    const int stored = pace_->findData(workspace_->preferences->value(paceKey).toInt());
    pace_->setCurrentIndex(stored >= 0 ? stored : pace_->findData(usualPace));
    for (QWidget* control : std::initializer_list<QWidget*>{previous, pause_, next, pace_, close}) {
        control->setFocusPolicy(Qt::NoFocus);
    }
    connect(previous, &QToolButton::clicked, this, [this] { step(-1); });
    connect(next, &QToolButton::clicked, this, [this] { step(1); });
    connect(pause_, &QToolButton::clicked, this, [this] { setPaused(!paused_); });
    connect(close, &QToolButton::clicked, this, &Slideshow::end);
    connect(pace_, &QComboBox::currentIndexChanged, this, [this] {
        workspace_->preferences->set(paceKey, pace_->currentData());
        if (isRunning()) {
            windUp();
        }
    });
    QWidget* controls = framed(
        column(
            {row({Stretch{}, previous, pause_, next, 8, pace_, 8, close, Stretch{}}, 4),
             label(tr("Space pauses, the arrows go back and forward, and Esc ends the slideshow."),
                   "caption")},
            6, {14, 10, 14, 10}),
        "card");
    controls->setObjectName("slideshowControls");
    return controls;
}

void Slideshow::start(SharedPhotoList photos, int position) {
    photos_ = std::move(photos);
    position_ = position;
    direction_ = 1;
    setGeometry(parentWidget()->rect());
    parentWidget()->setFocusProxy(this);
    show();
    raise();
    setFocus();
    setPaused(false);
    present();
}

void Slideshow::end() {
    if (!isRunning()) {
        return;
    }
    photos_.reset();
    keepScreenOn(false);
    next_.stop();
    player_.load({}, 0, 0);
    images_.want({});
    setPicture({1, 1}, {});
    parentWidget()->setFocusProxy(nullptr);
    if (hasFocus()) {
        parentWidget()->setFocus();
    }
    hide();
    Q_EMIT ended();
    if (const auto count = static_cast<int>(std::exchange(unreadable_, {}).size()); count > 0) {
        Q_EMIT workspace_->message(
            tr("The slideshow left out %Ln file(s) that could not be read.", nullptr, count));
    }
}

void Slideshow::step(int direction) {
    if (position_ + direction >= photos_->size()) {
        end();
    } else if (position_ + direction >= 0) {
        position_ += direction;
        direction_ = direction;
        present();
    }
}

void Slideshow::present() {
    const Photo& photo = *tile().photo;
    player_.load(photo.isVideo() ? photos_->catalogue->fileOf(photo) : std::filesystem::path(), 0,
                 photo.isVideo() ? photo.facts.video->duration : 0);
    player_.setMuted(workspace_->preferences->value(VideoPlayer::mutedKey).toBool());
    readAhead();
    showPicture();
    windUp();
    if (images_.find(tile().shownKey())) {
        onPhotoRead();
    }
    if (!paused_) {
        player_.play();
    }
}

void Slideshow::readAhead() {
    const QSize pixels = screen()->size().expandedTo(size()) * devicePixelRatio();
    std::vector<ViewerImages::Wish> wishes;
    for (const int ahead : {0, 1, -1, 2}) {
        if (const int place = position_ + ahead * direction_;
            place >= 0 && place < photos_->size()) {
            const PhotoList::Tile& wanted = photos_->tiles[place];
            // The photo is read before the person's turn.
            const QSize bounds = wanted.photo->quarterTurns % 2 == 0 ? pixels : pixels.transposed();
            wishes.push_back(
                {wanted.shownKey(),
                 photos_->catalogue->pictureFileOf(*wanted.photo, wanted.match.keyframe),
                 {bounds.width(), bounds.height()}});
        }
    }
    images_.setScreenProfile(ScreenProfile::of(screen(), *workspace_->preferences));
    images_.want(std::move(wishes));
}

void Slideshow::showPicture() {
    const Photo& photo = *tile().photo;
    const Photo* now = workspace_->session.catalogue()->find(photo.key.id);
    std::vector<QImage> levels;
    if (!player_.frame().isNull()) {
        levels = {player_.frame()};
    } else if (const auto loaded = images_.find(tile().shownKey());
               loaded && !loaded->levels.empty()) {
        levels = loaded->levels;
    } else {
        levels = {workspace_->thumbnails.find(photo.key.id, {256, 256}, tile().match.keyframe)};
    }
    setPicture({photo.facts.size.width, photo.facts.size.height}, std::move(levels),
               (now != nullptr ? *now : photo).quarterTurns);
    player_.setBounds({pixelsWanted().width(), pixelsWanted().height()});
}

void Slideshow::onPhotoRead() {
    if (images_.find(tile().shownKey())->levels.empty()) {
        passOver();
    } else if (player_.frame().isNull()) {
        direction_ = 1;
        showPicture();
        windUp();
    }
}

void Slideshow::passOver() {
    unreadable_.insert(tile().match.photo);
    direction_ = position_ == 0 ? 1 : direction_;
    next_.start(0);
}

void Slideshow::windUp() {
    // How long a file may keep the slideshow waiting, as one on a sleeping drive does.
    constexpr std::chrono::seconds patience(8);
    if (paused_) {
        next_.stop();
    } else if (!player_.frame().isNull()) {
        // A video's own end comes first, unless it gets stuck.
        const double left = std::clamp(player_.duration() - player_.second(), 0.0, 86'400.0);
        next_.start(patience + std::chrono::seconds(qRound(left)));
    } else if (tile().photo->isVideo() || !images_.find(tile().shownKey())) {
        direction_ = position_ == 0 ? 1 : direction_;
        next_.start(patience);
    } else {
        next_.start(std::chrono::seconds(pace_->currentData().toInt()));
    }
}

void Slideshow::setPaused(bool paused) {
    paused_ = paused;
    keepScreenOn(!paused);
    pause_->setIcon(icon(paused ? "play" : "pause"));
    pause_->setToolTip(paused ? tr("Play (Space)") : tr("Pause (Space)"));
    pause_->setAccessibleName(pause_->toolTip());
    paused ? player_.pause() : player_.play();
    windUp();
    showControls();
}

void Slideshow::keepScreenOn(bool on) {
    if (!on && !keepingScreenOn_) {
        return;
    }
    auto earlier =
        std::exchange(keepingScreenOn_, on ? std::make_shared<DesktopConnection>() : nullptr);
    // The earlier connection is closed in the background too.
    inBackground([earlier = std::move(earlier), now = keepingScreenOn_] {
        if (now) {
            holdOffScreenSaver(*now, tr("A slideshow is playing."));
        }
    });
}

void Slideshow::showControls() {
    constexpr std::chrono::milliseconds shownFor(2500);
    controls_->show();
    unsetCursor();
    controlsDelay_.start(shownFor);
}

void Slideshow::hideControls() {
    if (controls_->underMouse() || pace_->view()->isVisible()) {
        controlsDelay_.start();
    } else if (!paused_) {
        controls_->hide();
        setCursor(Qt::BlankCursor);
    }
}

bool Slideshow::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        // The viewer's keys would act on a photo that is not on show.
        event->setAccepted(dynamic_cast<QKeyEvent&>(*event).keyCombination() !=
                           (Qt::CTRL | Qt::Key_Q));
        return true;
    }
    return ZoomView::event(event);
}

void Slideshow::keyPressEvent(QKeyEvent* event) {
    const auto changePace = [this](int way) {
        pace_->setCurrentIndex(std::clamp(pace_->currentIndex() + way, 0, pace_->count() - 1));
        showControls();
    };
    switch (event->key()) {
    case Qt::Key_Escape:
        end();
        break;
    case Qt::Key_Space:
        setPaused(!paused_);
        break;
    case Qt::Key_Left:
    case Qt::Key_PageUp:
        step(-1);
        break;
    case Qt::Key_Right:
    case Qt::Key_PageDown:
        step(1);
        break;
    case Qt::Key_Plus:
    case Qt::Key_Equal:
        changePace(1);
        break;
    case Qt::Key_Minus:
        changePace(-1);
        break;
    case Qt::Key_S:
        if (event->modifiers() == Qt::NoModifier) {
            player_.setMuted(!player_.isMuted());
            workspace_->preferences->set(VideoPlayer::mutedKey, player_.isMuted());
        }
        break;
    default:
        showControls();
    }
}

void Slideshow::mouseMoveEvent(QMouseEvent* /*event*/) {
    showControls();
}

void Slideshow::contextMenuEvent(QContextMenuEvent* /*event*/) {
    showControls();
}

} // namespace semblance::ui
