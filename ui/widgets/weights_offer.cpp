#include "ui/widgets/weights_offer.h"

#include "core/networks/weights.h"
#include "ui/models/people_actions.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"

namespace semblance::ui {

WeightsOffer::WeightsOffer(Workspace& workspace, QWidget& owner, Subject subject)
    : QObject(&owner),
      failure(paragraph({}, "warning")),
      bar(new QProgressBar),
      accept(button({}, "primary")),
      local(button(tr("I already have the files in a folder…"), "link")),
      stop(button(tr("Stop"))),
      workspace_(&workspace),
      subject_(std::move(subject)) {
    accept->setObjectName("accept" + subject_.name);
    local->setObjectName("folderFor" + subject_.name);
    stop->setObjectName("stop" + subject_.name);
    bar->setFixedWidth(200);
    bar->setTextVisible(false);

    connect(accept, &QPushButton::clicked, this, [this] { obtain(std::nullopt); });
    connect(local, &QPushButton::clicked, this, [this, &owner] {
        askForFolder(owner, subject_.folderTitle, std::bind_front(&WeightsOffer::obtain, this));
    });
    connect(stop, &QPushButton::clicked, &obtaining_, &Task::stop);
    connect(&obtaining_, &Task::busyChanged, this, &WeightsOffer::changed);
    connect(&obtaining_, &Task::noticed, &workspace, &Workspace::message);
    connect(&obtaining_, &Task::failed, failure, &QLabel::setText);
    connect(&obtaining_, &Task::progressed, this, [this](const Progress& progress) {
        progress_ = progress;
        Q_EMIT changed();
    });
}

void WeightsOffer::obtain(const std::optional<std::filesystem::path>& folder) {
    failure->clear();
    triedFolder_ = folder.has_value();
    progress_ = {.stage = tr("Getting the files").toStdString()};
    obtaining_.start(
        [folder, network = subject_.network](Job& job) { network->obtain(folder, job); },
        [this] { turnOn(); });
}

void WeightsOffer::turnOn() {
    isStoring_ = true;
    workspace_->session.storeAndUpdate(subject_.turnOn);
    PeopleActions(*workspace_).afterEdits(this, [this] {
        isStoring_ = false;
        Q_EMIT finished();
    });
}

QString WeightsOffer::progressText() const {
    const QString stage = QString::fromStdString(progress_.stage);
    return progress_.unit == Progress::Unit::Bytes
               ? tr("%1, %2 of %3")
                     .arg(stage, bytesText(progress_.done), bytesText(progress_.total))
               : stage + "…";
}

void WeightsOffer::refresh(const QString& wish, std::optional<std::int64_t> bytesToDownload) const {
    constexpr int steps = 1000;
    const bool failed = !failure->text().isEmpty();
    failure->setVisible(failed);
    accept->setText(failed && !triedFolder_ ? tr("Try again") : wish);
    accept->setVisible(!busy());
    accept->setEnabled(bytesToDownload && !isStoring_);
    local->setVisible(!busy() && (bytesToDownload > 0 || failed));
    stop->setVisible(busy());
    bar->setVisible(busy());
    bar->setMaximum(steps);
    bar->setValue(
        static_cast<int>(steps * progress_.done / std::max<std::int64_t>(1, progress_.total)));
}

QString downloadText(std::int64_t bytes, const QString& hosts) {
    return bytes > 0
               ? QObject::tr("It takes one download of %1 from %2.").arg(bytesText(bytes), hosts)
               : QObject::tr("Nothing has to be downloaded.");
}

} // namespace semblance::ui
