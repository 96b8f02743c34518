#pragma once

#include "ui/models/workspace.h"

#include <QDialog>
#include <QLabel>
#include <QPushButton>

namespace semblance::ui {

class WeightsOffer;

/// Turns the reading of words in photos on and off. Closing it stops its download.
class WritingDialog : public QDialog {
    Q_OBJECT

public:
    WritingDialog(Workspace& workspace, QWidget* parent);

private:
    [[nodiscard]] QString stateText() const;
    void refresh();

    Session* session_;
    /// Absent until the disk has been looked at.
    std::optional<std::int64_t> bytesToDownload_;
    QLabel* state_;
    QPushButton* close_;
    QPushButton* turnOff_;
    WeightsOffer* weights_;
    Task looking_;
};

} // namespace semblance::ui
