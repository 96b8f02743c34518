#pragma once

#include "ui/models/workspace.h"

#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace semblance::ui {

class MarksBar;

/// When and where a photo was taken, who is in it, and the person's marks. It needs no model.
class InfoPane : public QWidget {
    Q_OBJECT

public:
    explicit InfoPane(Workspace& workspace);

    /// Absent for a picture from anywhere.
    void setPhoto(std::optional<PhotoId> photo);

Q_SIGNALS:
    void editRequested(semblance::PhotoId photo);

private:
    void refresh();

    Workspace* workspace_;
    std::optional<PhotoId> photo_;
    QLabel* date_;
    QToolButton* edit_;
    /// Each of these is hidden while it is empty.
    QLabel* place_ = nullptr;
    QLabel* people_ = nullptr;
    QLabel* words_ = nullptr;
    MarksBar* marks_;
    QPushButton* sameDay_;
    QPushButton* near_;
};

} // namespace semblance::ui
