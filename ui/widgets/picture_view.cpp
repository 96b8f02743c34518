#include "ui/widgets/picture_view.h"

#include "ui/widgets/painting.h"

namespace semblance::ui {

PictureView::PictureView(double heightOverWidth) : heightOverWidth_(heightOverWidth) {
    QSizePolicy policy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void PictureView::setImage(const QImage& image) {
    image_ = image;
    update();
}

int PictureView::heightForWidth(int width) const {
    return qRound(width * heightOverWidth_);
}

QRectF PictureView::pictureRect() const {
    return image_.isNull() ? QRectF(rect()) : fitted(image_.size(), rect());
}

void PictureView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    drawStretched(painter, pictureRect(), image_);
}

} // namespace semblance::ui
