#pragma once

#include "ui/models/session.h"

#include <QDialog>

namespace semblance::ui {

/// Changes how the open folder's photos are described: by texture, or by the network. It deletes
/// itself when closed.
class RecognitionDialog : public QDialog {
    Q_OBJECT

public:
    /// The session must have a snapshot.
    RecognitionDialog(Session& session, QWidget* parent);

private:
    /// `weights` is a folder to take them from, in place of a download.
    void choose(DescriptorKind kind, const std::optional<std::filesystem::path>& weights);

    Session* session_;
    Task looking_;
};

} // namespace semblance::ui
