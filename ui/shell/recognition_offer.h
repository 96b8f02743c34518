#pragma once

#include "ui/models/workspace.h"

#include <QFrame>
#include <QLabel>
#include <QPushButton>

namespace semblance::ui {

/// A strip that offers recognition, with what it costs, until it is turned on or declined. Where it
/// is on without its networks, as in the sample, the strip offers those when something needs them.
class RecognitionOffer : public QFrame {
    Q_OBJECT

public:
    explicit RecognitionOffer(Workspace& workspace);

private:
    /// What is waiting for the networks.
    enum class Waiting : std::uint8_t { Nothing, Description, Picture, NewPhotos };

    [[nodiscard]] Waiting whatWaits() const;
    [[nodiscard]] QString titleText() const;
    [[nodiscard]] QString costText(std::int64_t bytes) const;
    void noteWhatWaits();
    void refresh();
    void estimate();
    void accept();
    void decline();

    Workspace* workspace_;
    QLabel* title_;
    QLabel* detail_;
    QPushButton* accept_;
    Waiting waiting_ = Waiting::Nothing;
    /// "Not now" has been said of what is waiting.
    bool isPutOff_ = false;
    /// Absent until it has been worked out.
    std::optional<std::int64_t> bytesToDownload_;
    std::optional<double> secondsPerPhoto_;
    QTimer typingPause_;
    Task estimating_;
};

/// What the networks of that recognition lack on the disk. It looks at their files.
[[nodiscard]] std::int64_t bytesToDownloadFor(Recognition recognition);

} // namespace semblance::ui
