#pragma once

#include "ui/models/desktop.h"
#include "ui/models/video_player.h"
#include "ui/models/workspace.h"
#include "ui/widgets/zoom_view.h"

#include <QComboBox>
#include <QTimer>
#include <QToolButton>

namespace semblance::ui {

/// Plays a list by itself: each photo for a few seconds, and each video to its end. It covers its
/// parent and takes all keys. Its few controls show while it is paused, or the pointer moves.
class Slideshow : public ZoomView {
    Q_OBJECT

public:
    Slideshow(Workspace& workspace, QWidget& parent);

    void start(SharedPhotoList photos, int position);
    /// Does nothing unless it is running.
    void end();

    [[nodiscard]] bool isRunning() const { return photos_ != nullptr; }
    [[nodiscard]] int position() const { return position_; }

Q_SIGNALS:
    void ended();

protected:
    bool event(QEvent* event) override;
    bool focusNextPrevChild(bool /*next*/) override { return false; }
    void keyPressEvent(QKeyEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    [[nodiscard]] QWidget* makeControls();
    [[nodiscard]] const PhotoList::Tile& tile() const { return photos_->tiles.at(position_); }
    /// To the next with 1, and to the one before with -1. Past the last it ends.
    void step(int direction);
    void present();
    void readAhead();
    void showPicture();
    void onPhotoRead();
    void passOver();
    /// Gives what is on show its time anew.
    void windUp();
    void setPaused(bool paused);
    void keepScreenOn(bool on);
    void showControls();
    void hideControls();

    Workspace* workspace_;
    /// Null unless it is running.
    SharedPhotoList photos_;
    int position_ = 0;
    int direction_ = 1;
    bool paused_ = false;
    std::set<PhotoId> unreadable_;
    /// Null unless it plays.
    std::shared_ptr<DesktopConnection> keepingScreenOn_;
    ViewerImages images_;
    VideoPlayer player_;
    QTimer next_;
    QTimer controlsDelay_;
    QToolButton* pause_;
    QComboBox* pace_;
    QWidget* controls_;
};

} // namespace semblance::ui
