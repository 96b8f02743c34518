#pragma once

#include <QDialog>

namespace semblance::ui {

/// The list of the keys. It deletes itself.
class KeysDialog : public QDialog {
    Q_OBJECT

public:
    explicit KeysDialog(QWidget* parent);
};

} // namespace semblance::ui
