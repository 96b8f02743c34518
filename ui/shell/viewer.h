#pragma once

#include "ui/models/workspace.h"

#include <QLabel>
#include <QToolButton>

namespace semblance::ui {

class PhotoActions;

/// One photo of a list, as large as the window, with the way to the one before and after.
class Viewer : public QWidget {
    Q_OBJECT

public:
    explicit Viewer(Workspace& workspace);

    void open(SharedPhotoList photos, int position);
    [[nodiscard]] int position() const { return position_; }

Q_SIGNALS:
    void closed();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void moveTo(int position);
    void loadSharp();
    [[nodiscard]] QRect stage() const;

    Workspace* workspace_;
    SharedPhotoList photos_ = std::make_shared<PhotoList>();
    int position_ = 0;
    int wheelTurn_ = 0;
    /// From the photo's file; until it is here, the thumbnail stands in.
    QImage sharp_;
    QLabel* title_;
    QLabel* facts_;
    QLabel* place_;
    QToolButton* previous_;
    QToolButton* next_;
    QWidget* bar_;
    PhotoActions* actions_;
    Task loading_;
};

} // namespace semblance::ui
