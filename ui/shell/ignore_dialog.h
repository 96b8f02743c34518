#pragma once

#include "ui/models/session.h"

#include <QDialog>

namespace semblance::ui {

/// Edits what scans of the open folder pass over. It deletes itself when closed.
class IgnoreDialog : public QDialog {
    Q_OBJECT

public:
    /// The session's library must be open.
    IgnoreDialog(Session& session, QWidget* parent);

private:
    Task loading_;
};

} // namespace semblance::ui
