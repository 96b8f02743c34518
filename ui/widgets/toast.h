#pragma once

#include <QLabel>
#include <QTimer>

namespace semblance::ui {

/// A message that floats over the bottom of its parent for long enough to be read.
class Toast : public QLabel {
public:
    explicit Toast(QWidget* parent);

    void say(const QString& message);
    /// Messages then float above that strip while it is shown.
    static void keepClear(QWidget& strip);

protected:
    void mousePressEvent(QMouseEvent* event) override;

private:
    QTimer timeout_;
};

} // namespace semblance::ui
