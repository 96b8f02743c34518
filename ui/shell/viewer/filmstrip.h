#pragma once

#include "ui/models/workspace.h"
#include "ui/widgets/tile_cache.h"

#include <QWidget>

namespace semblance::ui {

/// The photos around the one in the viewer.
class Filmstrip : public QWidget {
    Q_OBJECT

public:
    explicit Filmstrip(Workspace& workspace);

    /// The first of `shown` is in the middle.
    void setPhotos(SharedPhotoList photos, std::vector<int> shown);

Q_SIGNALS:
    void chosen(int position);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    Workspace* workspace_;
    SharedPhotoList photos_ = std::make_shared<PhotoList>();
    std::vector<int> shown_{0};
    TileCache tiles_;
    int wheelTurn_ = 0;
};

} // namespace semblance::ui
