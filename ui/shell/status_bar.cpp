#include "ui/shell/status_bar.h"

#include "ui/models/conversions.h"
#include "ui/shell/skipped_dialog.h"
#include "ui/widgets/controls.h"

namespace semblance::ui {
namespace {

QString timeLeftText(const Progress& progress) {
    if (!progress.secondsLeft) {
        return {};
    }
    const double seconds = std::ceil(*progress.secondsLeft);
    return seconds < 100 ? QString("%1 s left").arg(seconds)
                         : QString("%1 min left").arg(std::round(seconds / 60));
}

QString stageText(const Progress& progress) {
    const QString stage = QString::fromStdString(progress.stage);
    switch (progress.unit) {
    case Progress::Unit::Photos:
        return QString("%1, %L2 of %L3").arg(stage).arg(progress.done).arg(progress.total);
    case Progress::Unit::Bytes:
        return QString("%1, %2 of %3")
            .arg(stage, bytesText(progress.done), bytesText(progress.total));
    default:
        return QString::fromStdString(progress.stage);
    }
}

/// What to say of a session that is at rest, and what its button then offers.
std::pair<QString, QString> restingWords(const Session& session) {
    switch (session.state()) {
    case Session::State::Stopped:
        return {"Paused. What was done is kept.", "Go on"};

    case Session::State::Failed:
        return {session.failure(), "Try again"};
    case Session::State::Damaged:
        return {session.failure(), "Rebuild the library"};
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
        return {"Up to date", {}};
    }
    return {"Offline: " + offline.join(", ") + ". Its photos can still be browsed and searched.",
            "Look again"};
}

} // namespace

StatusBar::StatusBar(Workspace& workspace)
    : workspace_(&workspace),
      stage_(new ElidedLabel("muted")),
      bar_(new QProgressBar),
      timeLeft_(label({}, "muted")),
      action_(button({}, "link")),
      count_(label({}, "muted")),
      skipped_(button({}, "link")) {
    withLook(this, "foot")
        ->setLayout(row({stage_, bar_, timeLeft_, action_, Stretch{}, count_, skipped_}, 10,
                        {14, 2, 14, 2}));
    setFixedHeight(32);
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

void StatusBar::refresh() {
    constexpr int steps = 1000;
    const Session& session = workspace_->session;
    const bool working = workspace_->exporting.busy() || session.state() == Session::State::Working;
    const Progress& progress = workspace_->exporting.busy() ? exportProgress_ : session.progress();
    const auto [stage, action] =
        working ? std::pair(stageText(progress),
                            QString(workspace_->exporting.busy() ? "Stop" : "Pause"))
                : restingWords(session);
    stage_->setText(stage);
    stage_->setToolTip(plainToolTip(stage));
    action_->setText(action);
    action_->setVisible(!action.isEmpty());
    bar_->setVisible(working && progress.total > 0);
    bar_->setMaximum(steps);
    bar_->setValue(
        static_cast<int>(steps * progress.done / std::max<std::int64_t>(1, progress.total)));
    timeLeft_->setText(timeLeftText(progress));
    timeLeft_->setVisible(working && progress.secondsLeft);

    const Catalogue& catalogue = *session.catalogue();
    count_->setText(session.countText());
    const std::int64_t others = OtherKind{.extensions = catalogue.others}.count();
    QStringList unused;
    if (!catalogue.skipped.empty()) {
        unused << QString("%1 skipped").arg(catalogue.skipped.size());
    }
    if (others > 0) {
        unused << counted(others, "other file");
    }
    skipped_->setText(unused.join(", "));
    skipped_->setVisible(!unused.isEmpty());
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
