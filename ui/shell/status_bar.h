#pragma once

#include "ui/models/workspace.h"

#include <QFrame>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace semblance::ui {

/// The work under way with the means to stop it, and how many photos there are.
class StatusBar : public QFrame {
    Q_OBJECT

public:
    explicit StatusBar(Workspace& workspace);

private:
    void refresh();
    void act();

    Workspace* workspace_;
    Progress exportProgress_;
    QLabel* stage_;
    QProgressBar* bar_;
    QLabel* timeLeft_;
    QPushButton* action_;
    QLabel* count_;
    QPushButton* skipped_;
};

} // namespace semblance::ui
