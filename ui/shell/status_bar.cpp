#include "ui/shell/status_bar.h"

#include "ui/models/conversions.h"
#include "ui/shell/skipped_dialog.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/toast.h"

#include <QLocale>

namespace semblance::ui {
namespace {

QString timeLeftText(const Progress& progress) {
    if (!progress.secondsLeft) {
        return {};
    }
    const auto seconds = static_cast<int>(std::ceil(*progress.secondsLeft));
    return seconds < 100 ? StatusBar::tr("%Ln second(s) left", nullptr, seconds)
                         : StatusBar::tr("About %1 left").arg(roughDuration(seconds));
}

QString stageText(const Progress& progress) {
    QString stage = QString::fromStdString(progress.stage);
    const auto counting = [&](const QString& done, const QString& total) {
        return StatusBar::tr("%1, %2 of %3").arg(stage, done, total);
    };
    switch (progress.unit) {
    case Progress::Unit::Photos:
        return counting(QString("%L1").arg(progress.done), QString("%L1").arg(progress.total));
    case Progress::Unit::Bytes:
        return counting(bytesText(progress.done), bytesText(progress.total));
    default:
        return stage;
    }
}

/// What to say of a session that is at rest, and what its button then offers.
std::pair<QString, QString> restingWords(const Session& session) {
    switch (session.state()) {
    case Session::State::Stopped:
        return {StatusBar::tr("Paused. What was done is kept."), StatusBar::tr("Continue")};

    case Session::State::Failed:
        return {session.failure(), StatusBar::tr("Try again")};
    case Session::State::Damaged:
        return {session.failure(), StatusBar::tr("Rebuild the library")};
    default:
        break;
    }
    QStringList offline;
    for (const Folder& folder : session.catalogue()->folders.all()) {
        if (session.catalogue()->offline.contains(folder.id)) {
            offline << toText(folder.path);
        }
    }
    if (offline.isEmpty()) {
        return {StatusBar::tr("Up to date"), {}};
    }
    return {
        StatusBar::tr("%1 (is|are) offline. You can still browse and search (its|their) photos.",
                      nullptr, static_cast<int>(offline.size()))
            .arg(QLocale().createSeparatedList(offline)),
        StatusBar::tr("Look again")};
}

} // namespace

StatusBar::StatusBar(Workspace& workspace)
    : workspace_(&workspace),
      stage_(paragraph({}, "muted")),
      bar_(new QProgressBar),
      timeLeft_(label({}, "muted")),
      action_(button({}, "link")),
      count_(label({}, "muted")),
      skipped_(button({}, "link")) {
    withLook(this, "foot")
        ->setLayout(
            row({Wide{stage_}, timeLeft_, bar_, action_, count_, skipped_}, 10, {14, 2, 14, 2}));
    // A message of one line fits this height, so that the page above does not move for one.
    dynamic_cast<QBoxLayout&>(*layout()).addStrut(27);
    stage_->setMinimumWidth(1);
    stage_->setObjectName("stage");
    action_->setObjectName("stopOrGoOn");
    skipped_->setObjectName("skipped");
    bar_->setFixedWidth(140);
    bar_->setTextVisible(false);

    connect(&workspace.session, &Session::stateChanged, this, &StatusBar::refresh);
    connect(&workspace.session, &Session::catalogueChanged, this, &StatusBar::refresh);
    connect(&workspace.exporting, &Task::busyChanged, this, &StatusBar::refresh);
    connect(&workspace.exporting, &Task::progressed, this, [this](const Progress& progress) {
        exportProgress_ = progress;
        refresh();
    });
    connect(action_, &QPushButton::clicked, this, &StatusBar::act);
    connect(skipped_, &QPushButton::clicked, this,
            [this] { (new SkippedDialog(workspace_->session, this))->show(); });
    refresh();
}

void StatusBar::host(Toast& toast) {
    toast_ = &toast;
    dynamic_cast<QBoxLayout&>(*layout()).insertWidget(0, toast_, 1);
    connect(toast_, &Toast::speakingChanged, this, &StatusBar::refresh);
    refresh();
}

bool StatusBar::hasMessage() const {
    return !toast_.isNull() && toast_->isSpeaking();
}

void StatusBar::setWithdrawn(bool withdrawn) {
    withdrawn_ = withdrawn;
    setHidden(withdrawn_ && !hasMessage());
}

void StatusBar::refresh() {
    constexpr int steps = 1000;
    const Session& session = workspace_->session;
    const bool working = workspace_->exporting.busy() || session.state() == Session::State::Working;
    const Progress& progress = workspace_->exporting.busy() ? exportProgress_ : session.progress();
    const auto [stage, action] =
        working ? std::pair(stageText(progress),
                            workspace_->exporting.busy() ? tr("Stop") : tr("Pause"))
                : restingWords(session);
    stage_->setText(stage);
    stage_->setHidden(hasMessage());
    if (withdrawn_) {
        setVisible(hasMessage());
    }
    action_->setText(action);
    action_->setVisible(!action.isEmpty());
    bar_->setVisible(working && progress.total > 0);
    bar_->setMaximum(steps);
    bar_->setValue(
        static_cast<int>(steps * progress.done / std::max<std::int64_t>(1, progress.total)));
    timeLeft_->setText(timeLeftText(progress));
    timeLeft_->setVisible(working && progress.secondsLeft && !hasMessage());
    showCounts(!hasMessage());
}

void StatusBar::showCounts(bool shown) {
    const Catalogue& catalogue = *workspace_->session.catalogue();
    count_->setText(workspace_->session.countText());
    count_->setVisible(shown);
    const auto skipped = static_cast<int>(catalogue.skipped.size());
    const auto others = static_cast<int>(OtherKind{.extensions = catalogue.others}.count());
    skipped_->setText(skipped > 0 ? tr("%Ln file(s) could not be read", nullptr, skipped)
                                  : tr("%Ln other file(s)", nullptr, others));
    skipped_->setVisible(shown && skipped + others > 0);
}

void StatusBar::act() {
    if (workspace_->exporting.busy()) {
        workspace_->exporting.stop();
    } else if (workspace_->session.state() == Session::State::Working) {
        workspace_->session.stop();
    } else {
        workspace_->session.resume();
    }
}

} // namespace semblance::ui
