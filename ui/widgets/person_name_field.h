#pragma once

#include <QLineEdit>
#include <QStringListModel>

namespace semblance {
class People;
}

namespace semblance::ui {

/// A field for a person's name, which offers the names that are known.
class PersonNameField : public QLineEdit {
    Q_OBJECT

public:
    explicit PersonNameField(QWidget* parent = nullptr);

    void offerNamesOf(const People& people);
    /// Without needless spaces.
    [[nodiscard]] QString name() const { return text().simplified(); }

Q_SIGNALS:
    void entered();
    void cancelled();
    /// The focus has gone to another part of the window.
    void left();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    QStringListModel names_;
};

/// Returns at once, and calls back unless it is cancelled. The name is blank only if `optional`.
void askWhoItIs(QWidget& parent, const QString& question, const People& people,
                const std::function<void(const QString&)>& chosen, bool optional = false);

} // namespace semblance::ui
