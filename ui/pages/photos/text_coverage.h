#pragma once

#include "ui/models/workspace.h"

#include <QLabel>
#include <QPushButton>

namespace semblance::ui {

/// Says so while the query's text cannot be compared with every photo, and offers what would help.
class TextCoverage : public QWidget {
    Q_OBJECT

public:
    explicit TextCoverage(Workspace& workspace);

private:
    void refresh();

    Workspace* workspace_;
    QLabel* words_;
    QPushButton* turnOn_;
    QPushButton* read_;
};

} // namespace semblance::ui
