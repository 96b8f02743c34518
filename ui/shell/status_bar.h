#pragma once

#include "ui/models/workspace.h"

#include <QFrame>
#include <QLabel>
#include <QPointer>
#include <QProgressBar>
#include <QPushButton>

namespace semblance::ui {

class Toast;

/// The work under way with the means to stop it, how many photos there are, and any message.
class StatusBar : public QFrame {
    Q_OBJECT

public:
    explicit StatusBar(Workspace& workspace);

    /// Its messages take the place of the bar's own words.
    void host(Toast& toast);
    /// A bar that is withdrawn appears only for a message.
    void setWithdrawn(bool withdrawn);

private:
    [[nodiscard]] bool hasMessage() const;
    void refresh();
    void showCounts(bool shown);
    void act();

    Workspace* workspace_;
    QPointer<Toast> toast_;
    bool withdrawn_ = false;
    Progress exportProgress_;
    QLabel* stage_;
    QProgressBar* bar_;
    QLabel* timeLeft_;
    QPushButton* action_;
    QLabel* count_;
    QPushButton* skipped_;
};

} // namespace semblance::ui
