#include "ui/widgets/toast.h"

#include "ui/widgets/controls.h"

#include <QAccessible>

namespace semblance::ui {

Toast::Toast() {
    withLook(this, "toast")->setObjectName("toast");
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    // A long path in a message must not widen the window.
    setMinimumWidth(1);
    hide();
    timeout_.callOnTimeout(this, &Toast::fallSilent);
}

void Toast::say(const QString& message) {
    setText(message);
    show();
    timeout_.start(std::chrono::milliseconds(3000 + 60 * message.size()));
    Q_EMIT speakingChanged();
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void Toast::fallSilent() {
    timeout_.stop();
    hide();
    Q_EMIT speakingChanged();
}

void Toast::mousePressEvent(QMouseEvent* /*event*/) {
    fallSilent();
}

} // namespace semblance::ui
