#pragma once

#include <QLabel>
#include <QPushButton>
#include <QStackedWidget>

namespace semblance::ui {

/// Shows its content, or in its place a notice that says what is happening and what to do next.
class NoticeOr : public QStackedWidget {
    Q_OBJECT

public:
    explicit NoticeOr(QWidget* content);

    void showContent();
    /// With a button if `action` is given.
    void showNotice(const QString& title, const QString& detail, const QString& action = {});

Q_SIGNALS:
    void actionChosen();

private:
    QLabel* title_;
    QLabel* detail_;
    QPushButton* action_;
};

} // namespace semblance::ui
