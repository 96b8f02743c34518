#include "ui/widgets/toast.h"

#include "ui/widgets/controls.h"

#include <QAccessible>

namespace semblance::ui {

Toast::Toast(QWidget* parent) : QLabel(parent) {
    withLook(this, "toast")->setObjectName("toast");
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    hide();
    timeout_.callOnTimeout(this, &QWidget::hide);
}

void Toast::say(const QString& message) {
    setText(message);
    ensurePolished();
    const QRect room = parentWidget()->rect();
    const int width =
        std::min({fontMetrics().horizontalAdvance(message) + 48, 620, room.width() - 40});
    const int height = heightForWidth(width);
    setGeometry(room.center().x() - width / 2, room.bottom() - 56 - height, width, height);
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
