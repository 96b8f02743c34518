#pragma once

#include "ui/models/workspace.h"

#include <QCoreApplication>
#include <QToolButton>

namespace semblance::ui {

/// A photo's stars and its heart, which a click changes.
class MarksBar : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(MarksBar)

public:
    explicit MarksBar(Workspace& workspace);

    void setPhoto(PhotoId photo);

private:
    void refresh();

    Workspace* workspace_;
    PhotoId photo_ = 0;
    int rating_ = 0;
    std::vector<QToolButton*> stars_;
    QToolButton* heart_;
};

} // namespace semblance::ui
