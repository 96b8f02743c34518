#include "ui/pages/photos/chip.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/theme.h"

namespace semblance::ui {

namespace {

constexpr int longestChipText = 400;

} // namespace

Chip::Chip(const QString& text, bool wanted, std::function<QImage()> picture)
    : wanted_(wanted), picture_(std::move(picture)) {
    setText(text);
    setAccessibleName(tr("Remove “%1” from the search").arg(text));
    setToolTip(plainToolTip(accessibleName()));
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

QSize Chip::sizeHint() const {
    return QSize(std::min(fontMetrics().horizontalAdvance(text()), longestChipText), 0) +
           (picture_ ? QSize(68, 36) : QSize(38, 28));
}

void Chip::paintEvent(QPaintEvent* /*event*/) {
    const QColor tone = wanted_ ? colours().accent : colours().warning;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(tone, underMouse() || hasFocus() ? 0.3 : 0.15));
    painter.drawRoundedRect(rect(), 8, 8);
    if (picture_) {
        drawTile(painter, QRect(3, 3, 30, 30), picture_());
    }
    painter.setPen(tone);
    painter.drawText(rect().adjusted(picture_ ? 40 : 10, 0, 0, 0), Qt::AlignVCenter,
                     fontMetrics().elidedText(text(), Qt::ElideMiddle, longestChipText + 1));
    ui::icon("close", tone).paint(&painter, {width() - 21, height() / 2 - 7, 14, 14});
}

} // namespace semblance::ui
