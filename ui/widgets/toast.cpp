#include "ui/widgets/toast.h"

#include "ui/widgets/controls.h"

#include <QAccessible>

namespace semblance::ui {
namespace {

constexpr auto keptClearProperty = "keptClear";

} // namespace

Toast::Toast(QWidget* parent) : QLabel(parent) {
    withLook(this, "toast")->setObjectName("toast");
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    hide();
    timeout_.callOnTimeout(this, &QWidget::hide);
}

void Toast::keepClear(QWidget& strip) {
    strip.setProperty(keptClearProperty, true);
}

void Toast::say(const QString& message) {
    setText(message);
    ensurePolished();
    const QRect room = parentWidget()->rect();
    const int width =
        std::min({fontMetrics().horizontalAdvance(message) + 48, 620, room.width() - 40});
    const int height = heightForWidth(width);
    int bottom = room.bottom() - 56;
    for (const QWidget* strip : parentWidget()->findChildren<QWidget*>()) {
        if (strip->isVisible() && strip->property(keptClearProperty).toBool()) {
            bottom = std::min(bottom, strip->mapTo(parentWidget(), QPoint()).y() - 12);
        }
    }
    setGeometry(room.center().x() - width / 2, bottom - height, width, height);
    raise();
    show();
    timeout_.start(std::chrono::milliseconds(3000 + 60 * message.size()));
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void Toast::mousePressEvent(QMouseEvent* /*event*/) {
    hide();
}

} // namespace semblance::ui
