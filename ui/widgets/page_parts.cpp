#include "ui/widgets/page_parts.h"

#include "ui/widgets/controls.h"

#include <QEvent>
#include <QScrollBar>

namespace semblance::ui {

QLayout* pageHeading(const QString& title, const QString& purpose) {
    return column({paragraph(title, "heading"), paragraph(purpose, "muted")}, 2);
}

SidePanel::SidePanel(QLayout* content, int leastWidth) : leastWidth_(leastWidth) {
    withLook(this, "panel")->setWidget(framed(content));
    widget()->setAutoFillBackground(false);
    viewport()->setAutoFillBackground(false);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Expanding);
}

QSize SidePanel::sizeHint() const {
    const int needed =
        widget()->minimumSizeHint().width() + verticalScrollBar()->sizeHint().width();
    return {std::max(leastWidth_, needed), QScrollArea::minimumSizeHint().height()};
}

bool SidePanel::event(QEvent* event) {
    if (event->type() == QEvent::LayoutRequest && sizeHint().width() != width()) {
        updateGeometry();
    }
    return QScrollArea::event(event);
}

} // namespace semblance::ui
