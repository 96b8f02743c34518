#include "ui/shell/recognition_offer.h"

#include "core/networks/networks.h"
#include "ui/widgets/controls.h"

namespace semblance::ui {
namespace {

constexpr auto offerDeclinedKey = "recognition_declined";

} // namespace

RecognitionOffer::RecognitionOffer(Workspace& workspace)
    : workspace_(&workspace), detail_(paragraph()) {
    QPushButton* accept = button("Turn on", "primary");
    QPushButton* choices = button("Other choices…", "link");
    QPushButton* decline = button("Not now", "quiet");
    accept->setObjectName("acceptRecognition");
    decline->setObjectName("declineRecognition");
    withLook(this, "bar")
        ->setLayout(
            row({Wide{framed(column(
                     {label("Find photos by what they show, or by words such as “boats at sunset”",
                            "strong"),
                      detail_},
                     2))},
                 choices, decline, accept},
                10, {18, 10, 14, 10}));
    setObjectName("recognitionOffer");
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);

    Session* session = &workspace.session;
    connect(accept, &QPushButton::clicked, this,
            [session] { session->setRecognition(Recognition::ObjectsAndText); });
    connect(choices, &QPushButton::clicked, &workspace, &Workspace::recognitionDialogRequested);
    connect(decline, &QPushButton::clicked, this, [this] {
        workspace_->preferences->set(offerDeclinedKey, true);
        Q_EMIT workspace_->message("You can turn it on at any time under Recognition in the menu.");
    });
    // Whoever has chosen in the dialog has answered the offer.
    connect(session, &Session::recognitionChosen, this, [this](Recognition chosen) {
        workspace_->preferences->set(offerDeclinedKey, chosen != Recognition::ObjectsAndText);
    });
    connect(workspace.preferences, &Preferences::changed, this, &RecognitionOffer::refresh);
    connect(session, &Session::recognitionChanged, this, &RecognitionOffer::refresh);
    connect(session, &Session::catalogueChanged, this, &RecognitionOffer::refresh);
    hide();
}

void RecognitionOffer::refresh() {
    const Session& session = workspace_->session;
    const Index photos = session.itemCount();
    const bool wanted = photos > 0 && session.recognition() != Recognition::ObjectsAndText &&
                        !workspace_->preferences->value(offerDeclinedKey).toBool();
    setVisible(wanted && bytesToDownload_);
    if (bytesToDownload_) {
        const QString time =
            secondsPerPhoto_
                ? QString("about %1 in the background for %2")
                      .arg(roughDuration(*secondsPerPhoto_ * static_cast<double>(photos)),
                           session.countText())
                : QString("some time in the background for %1").arg(session.countText());
        detail_->setText((*bytesToDownload_ > 0
                              ? QString("One download of %1 from huggingface.co, and then %2.")
                                    .arg(bytesText(*bytesToDownload_), time)
                              : QString("It takes %1.").arg(time)) +
                         " No photo leaves this computer.");
    }
    if (wanted && !secondsPerPhoto_ && !estimating_.busy()) {
        estimate();
    }
}

// The offer is shown ahead of the measurement, or it would push the photos down as a person reads.
void RecognitionOffer::estimate() {
    const auto showDownload = estimating_.channel<std::int64_t>([this](std::int64_t bytes) {
        bytesToDownload_ = bytes;
        refresh();
    });
    estimating_.start(
        [showDownload](Job&) {
            showDownload(dinov2Network().bytesToDownload() + siglipNetwork().bytesToDownload());
            static const double measured = measureSecondsPerPhoto();
            return measured;
        },
        [this](double seconds) {
            secondsPerPhoto_ = seconds;
            refresh();
        });
}

} // namespace semblance::ui
