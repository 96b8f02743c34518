#pragma once

#include "ui/models/workspace.h"

#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace semblance::ui {

class MarksBar;

/// What a photo's file says of it, and the person's marks. It needs no model.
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
    QLabel* title_;
    QToolButton* edit_;
    /// Each is hidden while it is empty.
    std::array<QLabel*, 11> lines_{};
    MarksBar* marks_;
    QPushButton* sameDay_;
    QPushButton* near_;
};

} // namespace semblance::ui
