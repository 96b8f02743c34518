#include "ui/shell/recognition_offer.h"

#include "core/analysers/table.h"
#include "core/networks/networks.h"
#include "core/settings/presets.h"
#include "ui/widgets/controls.h"

namespace semblance::ui {
namespace {

constexpr auto offerDeclinedKey = "recognition_declined";

bool isWholeOwnPhoto(const Example& example) {
    return std::holds_alternative<PhotoId>(example.picture) && !example.region;
}

} // namespace

RecognitionOffer::RecognitionOffer(Workspace& workspace)
    : workspace_(&workspace),
      title_(paragraph({}, "strong")),
      detail_(paragraph()),
      accept_(button({}, "primary")) {
    QPushButton* choices = button(tr("Options…"), "link");
    QPushButton* notNow = button(tr("Not now"), "quiet");
    accept_->setObjectName("acceptRecognition");
    notNow->setObjectName("declineRecognition");
    withLook(this, "foot")
        ->setLayout(row({Wide{framed(column({title_, detail_}, 2))}, choices, notNow, accept_}, 8,
                        {18, 8, 14, 8}));
    setObjectName("recognitionOffer");

    const Session* session = &workspace.session;
    connect(accept_, &QPushButton::clicked, this, &RecognitionOffer::accept);
    connect(choices, &QPushButton::clicked, &workspace, &Workspace::recognitionDialogRequested);
    connect(notNow, &QPushButton::clicked, this, &RecognitionOffer::decline);
    // Whoever has chosen in the dialog has answered the offer.
    connect(session, &Session::recognitionChosen, this, [this](Recognition chosen) {
        workspace_->preferences->set(offerDeclinedKey, chosen != Recognition::ObjectsAndText);
    });
    connect(workspace.preferences, &Preferences::changed, this, &RecognitionOffer::refresh);
    connect(session, &Session::recognitionChanged, this, &RecognitionOffer::refresh);
    connect(session, &Session::catalogueChanged, this, &RecognitionOffer::refresh);
    connect(session, &Session::stateChanged, this, &RecognitionOffer::noteWhatWaits);

    // Half of a word needs the networks too, and the strip must not come and go with each key.
    typingPause_.setSingleShot(true);
    typingPause_.setInterval(std::chrono::milliseconds(800));
    typingPause_.callOnTimeout(this, &RecognitionOffer::noteWhatWaits);
    connect(&workspace.search, &SearchState::resultsChanged, this, [this] {
        workspace_->search.query().text.empty() ? noteWhatWaits() : typingPause_.start();
    });
    hide();
}

RecognitionOffer::Waiting RecognitionOffer::whatWaits() const {
    const Session& session = workspace_->session;
    const auto& results = workspace_->search.results();
    if (session.awaitsDownload()) {
        return Waiting::NewPhotos;
    }
    // The work under way may be the download.
    if (!results || !results->needsDownload || session.state() == Session::State::Working) {
        return Waiting::Nothing;
    }
    return std::ranges::all_of(results->query.like, isWholeOwnPhoto) &&
                   std::ranges::all_of(results->query.unlike, isWholeOwnPhoto)
               ? Waiting::Description
               : Waiting::Picture;
}

QString RecognitionOffer::titleText() const {
    switch (waiting_) {
    case Waiting::Description:
        return tr("Searching by description needs a download, except for common words.");
    case Waiting::Picture:
        return tr("Searching with a new picture, or a part of one, needs a download.");
    case Waiting::NewPhotos:
        return tr("Recognising the new photos needs a download.");
    default:
        return tr("Find photos by describing what they show.");
    }
}

QString RecognitionOffer::costText(std::int64_t bytes) const {
    QStringList sentences;
    if (bytes > 0) {
        sentences << tr("It takes one download of %1 from huggingface.co.").arg(bytesText(bytes));
    }
    if (waiting_ == Waiting::Nothing) {
        const auto photos = static_cast<double>(workspace_->session.itemCount());
        sentences << (secondsPerPhoto_ ? tr("It will be ready in about %1.")
                                             .arg(roughDuration(*secondsPerPhoto_ * photos))
                                       : tr("It will be ready in a while."));
    }
    sentences << tr("No photo leaves this computer.");
    return sentences.join(' ');
}

void RecognitionOffer::noteWhatWaits() {
    if (const Waiting now = whatWaits(); std::exchange(waiting_, now) != now) {
        isPutOff_ = false;
        bytesToDownload_.reset();
        estimating_.stop();
        refresh();
    }
}

void RecognitionOffer::refresh() {
    const Session& session = workspace_->session;
    const bool isWaitedFor = waiting_ != Waiting::Nothing;
    const bool wanted = isWaitedFor
                            ? !isPutOff_
                            : session.itemCount() > 0 &&
                                  session.recognition() != Recognition::ObjectsAndText &&
                                  !workspace_->preferences->value(offerDeclinedKey).toBool();
    if (bytesToDownload_) {
        title_->setText(titleText());
        detail_->setText(costText(*bytesToDownload_));
        accept_->setText(isWaitedFor ? tr("Download") : tr("Turn on"));
    }
    setVisible(wanted && bytesToDownload_);
    if (wanted && !bytesToDownload_ && !estimating_.busy()) {
        estimate();
    }
}

// The measurement takes a while, so the offer is shown ahead of it.
void RecognitionOffer::estimate() {
    const auto showDownload = [this](std::int64_t bytes) {
        bytesToDownload_ = bytes;
        refresh();
    };
    if (waiting_ != Waiting::Nothing) {
        estimating_.start([recognition = workspace_->session.recognition()](
                              Job&) { return bytesToDownloadFor(recognition); },
                          showDownload);
        return;
    }
    estimating_.start(
        [showDownload = estimating_.channel<std::int64_t>(showDownload)](Job&) {
            showDownload(bytesToDownloadFor(Recognition::ObjectsAndText));
            static const double measured = measureSecondsPerPhoto();
            return measured;
        },
        [this](double seconds) {
            secondsPerPhoto_ = seconds;
            refresh();
        });
}

void RecognitionOffer::accept() {
    Session& session = workspace_->session;
    waiting_ != Waiting::Nothing ? session.downloadWeights()
                                 : session.setRecognition(Recognition::ObjectsAndText);
}

void RecognitionOffer::decline() {
    if (waiting_ != Waiting::Nothing) {
        isPutOff_ = true;
        refresh();
    } else {
        workspace_->preferences->set(offerDeclinedKey, true);
    }
    Q_EMIT workspace_->message(tr("You can get it at any time under Recognition in the menu."));
}

std::int64_t bytesToDownloadFor(Recognition recognition) {
    std::int64_t bytes = 0;
    for (const Network* network : networksOf(withRecognition({}, recognition))) {
        bytes += network->bytesToDownload();
    }
    return bytes;
}

} // namespace semblance::ui
