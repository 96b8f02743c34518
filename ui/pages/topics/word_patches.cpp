#include "ui/pages/topics/word_patches.h"

#include "ui/widgets/painting.h"

namespace semblance::ui {

WordPatches::WordPatches() {
    setObjectName("wordPatches");
    setAccessibleName(QObject::tr("Small pieces of your photos"));
}

void WordPatches::setPatches(std::vector<QImage> patches) {
    patches_ = std::move(patches);
    updateGeometry();
    update();
}

int WordPatches::heightForWidth(int width) const {
    return width / columns * ((static_cast<int>(patches_.size()) + columns - 1) / columns);
}

void WordPatches::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const int step = width() / columns;
    for (int i = 0; i < std::ssize(patches_); ++i) {
        drawTile(painter, QRect(i % columns * step, i / columns * step, step - 4, step - 4),
                 patches_[i], 4);
    }
}

} // namespace semblance::ui
