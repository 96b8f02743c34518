#include "ui/shell/viewer/player_bar.h"

#include "ui/shell/viewer/seek_bar.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/grid/photo_list_model.h"
#include "ui/widgets/theme.h"

namespace semblance::ui {
namespace {

/// It is called for every frame, and an icon is costly to make.
void setPurpose(QToolButton& button, const char* iconName, const QString& purpose) {
    if (button.accessibleName() != purpose) {
        button.setIcon(icon(iconName));
        button.setAccessibleName(purpose);
        button.setToolTip(purpose);
    }
}

} // namespace

PlayerBar::PlayerBar(Preferences& preferences, QWidget& viewer)
    : QFrame(&viewer),
      play_(iconButton("play", {})),
      time_(label({}, "muted")),
      seekBar_(new SeekBar),
      nextMatch_(button(tr("Next match"), "quiet")),
      sound_(iconButton("sound", {})),
      motion_(button({}, "quiet")) {
    motion_->setParent(&viewer);
    withLook(this, "bar")->setObjectName("playerBar");
    setLayout(row({play_, time_, Wide{seekBar_}, nextMatch_, sound_}, 8, {10, 5, 10, 5}));
    play_->setObjectName("playVideo");
    play_->setIconSize({22, 22});
    time_->setObjectName("playingTime");
    time_->setAlignment(Qt::AlignCenter);
    nextMatch_->setObjectName("nextMatch");
    nextMatch_->setIcon(icon("step"));
    nextMatch_->setToolTip(
        tr("Go to the next moment that matches (G), or to the one before (Shift+G)"));
    sound_->setObjectName("muteVideo");
    motion_->setObjectName("playMotion");
    motion_->setIcon(icon("live"));
    motion_->setCheckable(true);
    motion_->setToolTip(tr("Play it (K)"));
    addKeys(viewer);

    connect(play_, &QToolButton::clicked, this, &PlayerBar::togglePlaying);
    connect(motion_, &QPushButton::clicked, this, &PlayerBar::togglePlaying);
    connect(nextMatch_, &QPushButton::clicked, this, [this] { goToMatch(1); });
    connect(sound_, &QToolButton::clicked, muteAction_, &QAction::trigger);
    connect(muteAction_, &QAction::triggered, this,
            [this, &preferences] { preferences.set(VideoPlayer::mutedKey, !player_.isMuted()); });
    connect(&preferences, &Preferences::changed, this, [this, &preferences](const QString& key) {
        if (key == VideoPlayer::mutedKey) {
            player_.setMuted(preferences.value(key).toBool());
        }
    });
    connect(seekBar_, &SeekBar::sought, &player_, &VideoPlayer::seek);
    connect(seekBar_, &SeekBar::sliderPressed, this, [this] {
        playsAfterDrag_ = player_.isPlaying();
        player_.pause();
    });
    connect(seekBar_, &SeekBar::sliderReleased, this, [this] {
        if (std::exchange(playsAfterDrag_, false)) {
            player_.play();
        }
    });
    connect(&player_, &VideoPlayer::changed, this, &PlayerBar::refresh);
    connect(&player_, &VideoPlayer::ended, this, [this] {
        if (kind_ != PhotoList::Motion::Video) {
            returnToStill();
        }
    });
    player_.setMuted(preferences.value(VideoPlayer::mutedKey).toBool());
}

void PlayerBar::addKeys(QWidget& viewer) {
    constexpr double skip = 5;
    const auto add = [&](const QString& text, const QKeySequence& key,
                         const std::function<void()>& run) {
        QAction* action = viewer.addAction(text, key, this, run);
        action->setShortcutVisibleInContextMenu(true);
        return action;
    };
    playAction_ = add(tr("Play"), Qt::Key_K, [this] { togglePlaying(); });
    muteAction_ = add(tr("Mute"), Qt::Key_S, [] {});
    muteAction_->setCheckable(true);
    skips_ = {
        add(tr("Five seconds back"), Qt::Key_J, [this] { player_.seek(player_.second() - skip); }),
        add(tr("Five seconds forward"), Qt::Key_L,
            [this] { player_.seek(player_.second() + skip); })};
    jumps_ = {add(tr("Next match"), Qt::Key_G, [this] { goToMatch(1); }),
              add(tr("Previous match"), Qt::SHIFT | Qt::Key_G, [this] { goToMatch(-1); })};
}

void PlayerBar::setTile(const PhotoList& photos, int position) {
    const PhotoList::Tile& tile = photos.tiles.at(position);
    if (std::exchange(photo_, tile.match.photo) == tile.match.photo) {
        return;
    }
    kind_ = tile.motion;
    playsAfterDrag_ = false;
    if (kind_ != PhotoList::Motion::Video) {
        file_ = photos.catalogue->motionOf(*tile.photo).value_or("");
        motion_->setText(kind_ == PhotoList::Motion::Live ? tr("Live") : tr("Motion"));
        seekBar_->setMarks({});
        returnToStill();
        return;
    }
    const auto moments = photos.moments.find(photo_);
    seekBar_->setMarks(moments != photos.moments.end() ? moments->second : std::vector<float>());
    const VideoFacts& video = *tile.photo->facts.video;
    const QString length = lengthText(video.duration);
    // The bar keeps its length while the digits change.
    time_->setMinimumWidth(time_->fontMetrics().horizontalAdvance(length + " / " + length) + 6);
    // A cover is no place that anybody has asked for, so such a video plays from its start.
    player_.load(photos.catalogue->fileOf(*tile.photo),
                 tile.match.keyframe ? tile.keyframe()->second : 0, video.duration);
}

void PlayerBar::clear() {
    photo_ = 0;
    kind_ = PhotoList::Motion::None;
    file_.clear();
    returnToStill();
}

void PlayerBar::returnToStill() {
    player_.load(file_, 0, 0);
}

void PlayerBar::togglePlaying() {
    if (!player_.isPlaying()) {
        player_.play();
    } else if (kind_ == PhotoList::Motion::Video) {
        player_.pause();
    } else {
        returnToStill();
    }
}

void PlayerBar::goToMatch(int direction) {
    // While it plays, the match that has just gone by is not the one before.
    const double margin = direction < 0 && player_.isPlaying() ? 1 : 0.05;
    std::vector<float> marks = seekBar_->marks();
    if (direction < 0) {
        std::ranges::reverse(marks);
    }
    const auto next = std::ranges::find_if(
        marks, [&](float mark) { return (mark - player_.second()) * direction > margin; });
    if (!marks.empty()) {
        player_.seek(next != marks.end() ? *next : marks.front());
    }
}

void PlayerBar::fill(QMenu& menu) const {
    if (kind_ != PhotoList::Motion::None) {
        menu.addActions({playAction_, muteAction_});
        if (jumps_.front()->isEnabled()) {
            menu.addActions(jumps_);
        }
        menu.addSeparator();
    }
}

void PlayerBar::refresh() {
    const bool moves = kind_ != PhotoList::Motion::None;
    const bool isVideo = kind_ == PhotoList::Motion::Video;
    const bool hasMatches = isVideo && !seekBar_->marks().empty();
    const bool plays = player_.isPlaying() || playsAfterDrag_;
    // Else the focus would pass to whatever comes next, and take the keys with it.
    if ((!isVideo && isAncestorOf(window()->focusWidget())) ||
        (motion_->hasFocus() && (isVideo || !moves))) {
        parentWidget()->setFocus();
    }
    setVisible(isVideo);
    motion_->setVisible(moves && !isVideo);
    motion_->setChecked(plays);
    nextMatch_->setVisible(hasMatches);
    playAction_->setText(plays ? tr("Pause") : tr("Play"));
    playAction_->setEnabled(moves);
    muteAction_->setEnabled(moves);
    muteAction_->setChecked(player_.isMuted());
    for (QAction* action : skips_) {
        action->setEnabled(isVideo);
    }
    for (QAction* action : jumps_) {
        action->setEnabled(hasMatches);
    }
    setPurpose(*play_, plays ? "pause" : "play", plays ? tr("Pause (Space)") : tr("Play (Space)"));
    sound_->setEnabled(player_.hasSound());
    if (!player_.hasSound()) {
        setPurpose(*sound_, "muted", tr("This video has no sound"));
    } else if (player_.isMuted()) {
        setPurpose(*sound_, "muted", tr("Turn the sound on (S)"));
    } else {
        setPurpose(*sound_, "sound", tr("Mute (S)"));
    }
    time_->setText(timeText(player_.second()) + " / " + lengthText(player_.duration()));
    seekBar_->setPlace(player_.second(), player_.duration());
}

} // namespace semblance::ui
