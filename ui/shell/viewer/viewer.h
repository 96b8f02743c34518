#pragma once

#include "ui/models/viewer_writings.h"
#include "ui/models/workspace.h"
#include "ui/widgets/zoom_view.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace semblance::ui {

class FaceCommands;
class Filmstrip;
class MarksBar;
class PhotoActions;
class PlayerBar;
class Slideshow;
class ViewerPane;
class WritingPanel;

/// One photo or video of a list as large as the window, or up to four with their zoom in step.
class Viewer : public QWidget {
    Q_OBJECT

public:
    static constexpr int mostPanes = 4;

    explicit Viewer(Workspace& workspace);

    /// With `panes` photos from `position` on.
    void open(SharedPhotoList photos, int position, int panes = 1);
    /// Plays the open list from the photo on show, on the whole screen, and closes afterwards.
    void startSlideshow();
    /// To the next photo with 1, and to the one before with -1.
    void step(int direction);
    /// That of the photo that keys act on.
    [[nodiscard]] int position() const { return shown_.at(active_); }
    [[nodiscard]] const Zoom& zoom() const { return zoom_; }
    /// Whether all that is shown, or likely to be next, has been read from its file.
    [[nodiscard]] bool isReady() const { return !images_.busy(); }

Q_SIGNALS:
    void closed();
    void fullScreenChanged(bool on);

protected:
    void contextMenuEvent(QContextMenuEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    [[nodiscard]] QWidget* makeBar();
    void addKeys();
    void playSlideshow(bool closesAfterwards);
    void followChanges();
    [[nodiscard]] ViewerPane& activePane() const { return *panes_.at(active_); }
    [[nodiscard]] const PhotoList::Tile& tileAt(int position) const {
        return photos_->tiles.at(position);
    }
    [[nodiscard]] SharedPhotoList activePhoto() const;
    /// With the corrections that were made since the list was.
    [[nodiscard]] Photo correctedAt(int position) const;
    void leave();
    void moveTo(int position);
    void setPaneCount(int count);
    void setZoom(const Zoom& zoom);
    void setFullScreen(bool on);
    void wish();
    void followScreen();
    void showPhotos();
    void showPictures();
    void showPicture(std::size_t pane);
    void showFacts();
    void showAlbum();
    void findSimilar();

    Workspace* workspace_;
    SharedPhotoList photos_ = std::make_shared<PhotoList>();
    /// The position in each pane.
    std::vector<int> shown_{0};
    std::size_t active_ = 0;
    int direction_ = 1;
    Zoom zoom_;
    bool fullScreen_ = false;
    ViewerImages images_;
    ViewerWritings writings_;
    std::array<ViewerPane*, mostPanes> panes_{};
    QGridLayout* stage_;
    QLabel* title_;
    QLabel* facts_;
    QLabel* place_;
    MarksBar* marks_;
    QToolButton* album_;
    QPushButton* scale_;
    QPushButton* similar_;
    FaceCommands* faces_;
    PlayerBar* playing_;
    WritingPanel* writing_;
    QWidget* bar_;
    Filmstrip* strip_;
    PhotoActions* actions_;
    Slideshow* slideshow_;
};

} // namespace semblance::ui
