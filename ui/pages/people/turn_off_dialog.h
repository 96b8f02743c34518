#pragma once

#include <QDialog>

namespace semblance::ui {

/// Asks whether what is known of faces is kept or deleted. It deletes itself.
class TurnOffDialog : public QDialog {
    Q_OBJECT

public:
    /// If faces are off already, deleting is all that it offers.
    TurnOffDialog(bool facesAreOn, QWidget* parent);

Q_SIGNALS:
    void chosen(bool deletes);
};

} // namespace semblance::ui
