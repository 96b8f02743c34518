#pragma once

#include <QButtonGroup>
#include <QFrame>

namespace semblance::ui {

/// A row of choices of which one is on.
class Segments : public QFrame {
    Q_OBJECT

public:
    explicit Segments(const QStringList& choices = {});

    /// Keeps the current choice if it is still there, without a signal.
    void setChoices(const QStringList& choices);
    [[nodiscard]] int current() const { return buttons_.checkedId(); }
    void setCurrent(int index) const;
    [[nodiscard]] QAbstractButton* choice(int index) const { return buttons_.button(index); }

Q_SIGNALS:
    void changed(int index);

private:
    QButtonGroup buttons_;
};

/// "Layer 1" and so on.
[[nodiscard]] QStringList layerNames(int layers);

} // namespace semblance::ui
