#pragma once

#include <QLabel>
#include <QTimer>

namespace semblance::ui {

/// A message that stays for long enough to be read. It takes a place in a layout, and so covers
/// nothing.
class Toast : public QLabel {
    Q_OBJECT

public:
    Toast();

    void say(const QString& message);
    [[nodiscard]] bool isSpeaking() const { return timeout_.isActive(); }

Q_SIGNALS:
    void speakingChanged();

protected:
    void mousePressEvent(QMouseEvent* event) override;

private:
    void fallSilent();

    QTimer timeout_;
};

} // namespace semblance::ui
