#include "ui/pages/photos/chip.h"

#include "ui/widgets/painting.h"
#include "ui/widgets/theme.h"

namespace semblance::ui {

Chip::Chip(const QString& text, bool wanted, std::function<QImage()> picture)
    : wanted_(wanted), picture_(std::move(picture)) {
    setText(text);
    setAccessibleName("Remove: " + text);
    setToolTip("Remove from the search");
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

QSize Chip::sizeHint() const {
    return {fontMetrics().horizontalAdvance(text()) + 68, 36};
}

void Chip::paintEvent(QPaintEvent* /*event*/) {
    const QColor tone = wanted_ ? colours().accent : colours().warning;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(tone, underMouse() || hasFocus() ? 0.3 : 0.15));
    painter.drawRoundedRect(rect(), 8, 8);
    drawTile(painter, QRect(3, 3, 30, 30), picture_());
    painter.setPen(tone);
    painter.drawText(rect().adjusted(40, 0, 0, 0), Qt::AlignVCenter, text());
    ui::icon("close", tone).paint(&painter, {width() - 21, 11, 14, 14});
}

} // namespace semblance::ui
