#include "ui/pages/people/face_row.h"

#include "ui/widgets/painting.h"

namespace semblance::ui {

FaceRow::FaceRow(PortraitCache& portraits, int side, double radius)
    : portraits_(&portraits), radius_(radius) {
    setFixedHeight(side);
    setMinimumWidth(side);
    connect(&portraits, &PortraitCache::arrived, this, qOverload<>(&QWidget::update));
}

void FaceRow::setFaces(std::vector<FacePlace> faces) {
    faces_ = std::move(faces);
    update();
}

void FaceRow::paintEvent(QPaintEvent* /*event*/) {
    constexpr int gap = 6;
    QPainter painter(this);
    for (QRect tile(0, 0, height(), height()); const FacePlace& face : faces_) {
        if (rect().contains(tile)) {
            drawTile(painter, tile, portraits_->find(face), radius_);
        }
        tile.translate(height() + gap, 0);
    }
}

} // namespace semblance::ui
