#pragma once

#include "ui/models/photo_list.h"
#include "ui/models/preferences.h"
#include "ui/models/video_player.h"

#include <QFrame>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace semblance::ui {

class SeekBar;

/// Plays what the viewer's keys act on. It shows itself for a video, and has a button to be put
/// elsewhere for a photo that moves, which must not make the picture jump.
class PlayerBar : public QFrame {
    Q_OBJECT

public:
    /// Its keys are the viewer's.
    PlayerBar(Preferences& preferences, QWidget& viewer);

    /// Another tile stops the one before.
    void setTile(const PhotoList& photos, int position);
    void clear();

    [[nodiscard]] VideoPlayer& player() { return player_; }
    [[nodiscard]] QPushButton* motionButton() const { return motion_; }
    void togglePlaying();
    void fill(QMenu& menu) const;

private:
    void addKeys(QWidget& viewer);
    /// To the next with 1, and to the one before with -1. Past the last comes the first.
    void goToMatch(int direction);
    void returnToStill();
    void refresh();

    PhotoId photo_ = 0;
    PhotoList::Motion kind_ = PhotoList::Motion::None;
    std::filesystem::path file_;
    /// It pauses while the bar is dragged.
    bool playsAfterDrag_ = false;
    VideoPlayer player_;
    QToolButton* play_;
    QLabel* time_;
    SeekBar* seekBar_;
    QPushButton* nextMatch_;
    QToolButton* sound_;
    QPushButton* motion_;
    QAction* playAction_ = nullptr;
    QAction* muteAction_ = nullptr;
    QList<QAction*> skips_;
    QList<QAction*> jumps_;
};

} // namespace semblance::ui
