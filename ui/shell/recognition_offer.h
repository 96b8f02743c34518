#pragma once

#include "ui/models/workspace.h"

#include <QFrame>
#include <QLabel>

namespace semblance::ui {

/// A strip that offers recognition, with what it costs, until it is turned on or declined.
class RecognitionOffer : public QFrame {
    Q_OBJECT

public:
    explicit RecognitionOffer(Workspace& workspace);

private:
    void refresh();
    void estimate();

    Workspace* workspace_;
    QLabel* detail_;
    /// Absent until it has been worked out.
    std::optional<std::int64_t> bytesToDownload_;
    std::optional<double> secondsPerPhoto_;
    Task estimating_;
};

} // namespace semblance::ui
