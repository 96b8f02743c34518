#include "ui/shell/writing_dialog.h"

#include "core/collection/writing_index.h"
#include "core/networks/weights.h"
#include "core/writing/writing_reader.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/weights_offer.h"

namespace semblance::ui {

WritingDialog::WritingDialog(Workspace& workspace, QWidget* parent)
    : QDialog(parent),
      session_(&workspace.session),
      state_(paragraph({}, "")),
      close_(button(tr("Close"))),
      turnOff_(button(tr("Turn off"))),
      weights_(new WeightsOffer(
          workspace, *this,
          {.name = "Writing",
           .folderTitle = tr("The folder that holds the weights for reading"),
           .network = &writingNetwork(),
           .turnOn = [](Collection& collection, Job&) { turnWriting(collection, true); }})) {
    setAttribute(Qt::WA_DeleteOnClose);
    setObjectName("writingDialog");
    setWindowTitle(tr("Words in photos"));
    turnOff_->setObjectName("turnWritingOff");
    weights_->accept->setDefault(true);
    QLabel* promise =
        paragraph(tr("Semblance can read receipts, documents, screenshots and signs. A word "
                     "that you type then finds them, and the viewer lets you copy their text. "
                     "It all runs on this computer."),
                  "muted");
    promise->setMinimumWidth(484);
    setLayout(column({paragraph(tr("Find a photo by a word that is written in it"), "heading"),
                      promise, state_, weights_->failure,
                      row({weights_->local, weights_->bar, Stretch{}, turnOff_, close_,
                           weights_->stop, weights_->accept})},
                     14, {18, 16, 18, 16}));
    layout()->setSizeConstraint(QLayout::SetFixedSize);

    connect(close_, &QPushButton::clicked, this, &QDialog::reject);
    connect(turnOff_, &QPushButton::clicked, this, [this] {
        session_->storeAndUpdate(
            [](Collection& collection, Job&) { turnWriting(collection, false); });
        accept();
    });
    connect(weights_, &WeightsOffer::changed, this, &WritingDialog::refresh);
    connect(weights_, &WeightsOffer::finished, this, &QDialog::accept);
    connect(session_, &Session::writingSwitched, this, &WritingDialog::refresh);
    workspace.reportFailuresOf(looking_);
    looking_.start([](Job&) { return writingNetwork().bytesToDownload(); },
                   [this](std::int64_t bytes) {
                       bytesToDownload_ = bytes;
                       refresh();
                       (weights_->accept->isHidden() ? close_ : weights_->accept)->setFocus();
                   });
    refresh();
}

QString WritingDialog::stateText() const {
    if (weights_->busy()) {
        return weights_->progressText();
    }
    if (!bytesToDownload_) {
        return " ";
    }
    const QString download = downloadText(*bytesToDownload_, "modelscope.cn");
    if (!session_->shown().writing) {
        return tr("Reading is off. Once it is on, the photos are read in the background.") + ' ' +
               download;
    }
    return *bytesToDownload_ > 0 ? tr("Reading is on, but the files that it needs are missing, so "
                                      "new photos are not read.") +
                                       ' ' + download
                                 : tr("Reading is on for this library. If you turn it off, what "
                                      "has been read is kept "
                                      "for another time.");
}

void WritingDialog::refresh() {
    const bool isOn = session_->shown().writing != nullptr;
    state_->setText(stateText());
    weights_->refresh(isOn ? tr("Download") : tr("Turn on"), bytesToDownload_);
    if (isOn && bytesToDownload_.value_or(0) == 0) {
        weights_->accept->hide();
    }
    turnOff_->setVisible(isOn && !weights_->busy());
    close_->setVisible(!weights_->busy());
}

} // namespace semblance::ui
