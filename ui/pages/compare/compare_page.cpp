#include "ui/pages/compare/compare_page.h"

#include "core/lab/study/report.h"
#include "ui/pages/compare/comparison_view.h"
#include "ui/pages/compare/plan_form.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/model_notice.h"

#include <QBuffer>
#include <QProgressBar>

namespace semblance::ui {
namespace {

/// The comparison so far, and what comes next.
struct Interim {
    Comparison comparison;
    QString attempt;
};

} // namespace

ComparePage::ComparePage(Workspace& workspace)
    : workspace_(&workspace),
      form_(new PlanForm),
      start_(button({}, "primary")),
      progress_(new QProgressBar),
      status_(paragraph()),
      summary_(paragraph({}, "muted")),
      view_(new ComparisonView),
      notice_(new NoticeOr(framed(makeResults()))) {
    setObjectName("comparePage");
    start_->setObjectName("startComparison");
    status_->setObjectName("comparisonStatus");
    progress_->setTextVisible(false);
    QWidget* side = scrolling(
        column({form_, start_, progress_, status_, Stretch{}}, 14, {14, 12, 12, 14}), "panel");
    side->setFixedWidth(260);
    setLayout(row({side, Wide{notice_}}, 0));
    setFocusProxy(start_);

    connect(start_, &QPushButton::clicked, this, &ComparePage::startOrStop);
    connect(notice_, &NoticeOr::actionChosen, &workspace.session, &Session::update);
    connect(&workspace.session, &Session::stateChanged, this, &ComparePage::showState);
    connect(&workspace.session, &Session::snapshotChanged, this, &ComparePage::showState);
    connect(&comparing_, &Task::busyChanged, this, &ComparePage::showState);
    connect(&comparing_, &Task::progressed, this, [this](const Progress& progress) {
        status_->setText(attempt_ + "\n" + QString::fromStdString(progress.stage));
        progress_->setMaximum(static_cast<int>(progress.total));
        progress_->setValue(static_cast<int>(progress.done));
    });
    connect(&comparing_, &Task::failed, this, [this](const QString& why) {
        failure_ = why;
        showState();
    });

    showState();
}

QLayout* ComparePage::makeResults() {
    QPushButton* table = button("Save the table…");
    connect(table, &QPushButton::clicked, this, [this] {
        askWhereToSave(*this, "Save the table", "comparison.csv", {"CSV (*.csv)", "JSON (*.json)"},
                       std::bind_front(&ComparePage::saveTable, this));
    });
    QPushButton* plots = button("Save the plots…");
    connect(plots, &QPushButton::clicked, this, [this] {
        askWhereToSave(*this, "Save the plots", "comparison.png", {"PNG (*.png)"},
                       std::bind_front(&ComparePage::savePlots, this));
    });
    return column({row({Wide{summary_}, table, plots}), Wide{view_}}, 10, {16, 12, 16, 8});
}

void ComparePage::startOrStop() {
    if (comparing_.busy()) {
        comparing_.stop();
        status_->setText("Stopped.");
        return;
    }
    const Session& session = workspace_->session;
    const ComparisonPlan plan = form_->plan(session.snapshot()->settings);
    if (plan.contenders.empty()) {
        status_->setText("Tick at least one model.");
        return;
    }
    comparison_ = {};
    attempt_.clear();
    failure_.clear();
    const auto tell = comparing_.channel<Interim>([this](const Interim& interim) {
        attempt_ = interim.attempt;
        showComparison(interim.comparison);
    });
    comparing_.start(
        [collection = session.collection(), source = form_->truth(), plan, tell](Job& job) {
            const GroundTruth truth = loadTruth(source, *collection->catalog()).truth;
            int begun = 0;
            const auto onAttempt = [&](const Comparison& soFar, const Contender& next, int seed) {
                tell({soFar, QString("%1 of %2: %3, seed %4")
                                 .arg(++begun)
                                 .arg(plan.contenders.size() * plan.seeds.size())
                                 .arg(QString::fromStdString(next.name))
                                 .arg(seed)});
            };
            return compareModels(*collection, truth, plan, {onAttempt}, job);
        },
        [this](const Comparison& comparison) {
            status_->clear();
            showComparison(comparison);
        });
}

void ComparePage::showComparison(const Comparison& comparison) {
    comparison_ = comparison;
    if (!comparison.standings.empty()) {
        const std::vector<Attempt>& attempts = comparison.standings.front().attempts;
        summary_->setText(
            QString("Ranked by %1, over %L2 queries.%3")
                .arg(QString::fromUtf8(nameOf(comparison.mode)))
                .arg(attempts.front().retrieval.queries)
                .arg(attempts.size() > 1 ? " Mean ± standard deviation over the seeds." : ""));
        view_->setComparison(comparison);
    }
    showState();
}

void ComparePage::showState() {
    const Session& session = workspace_->session;
    const bool ready = session.snapshot() && session.snapshot()->vectors.size() > 0;
    start_->setEnabled(ready || comparing_.busy());
    start_->setText(comparing_.busy() ? "Stop" : "Compare");
    progress_->setVisible(comparing_.busy());
    if (!failure_.isEmpty()) {
        status_->setText(comparison_.standings.empty() ? "" : failure_);
    }
    if (!comparison_.standings.empty()) {
        notice_->showContent();
    } else if (!failure_.isEmpty()) {
        notice_->showNotice("That did not work", failure_);
    } else if (comparing_.busy()) {
        notice_->showNotice("Comparing", "Each model appears here as soon as it is scored.");
    } else if (ready) {
        notice_->showNotice("Compare HDLA with its rivals",
                            "Choose the models and what counts as a right answer, then press "
                            "Compare. Your photos keep the model that they have.");
    } else {
        explainAbsence(*notice_, session, "Models can be compared once the first is learned.");
    }
}

void ComparePage::saveTable(const std::filesystem::path& file) {
    if (!comparison_.standings.empty()) {
        workspace_->save(file, [comparison = comparison_, json = file.extension() == ".json"] {
            const std::string text =
                json ? comparisonAsJson(comparison) : comparisonAsCsv(comparison);
            return Bytes(text.begin(), text.end());
        });
    }
}

void ComparePage::savePlots(const std::filesystem::path& file) {
    workspace_->save(file, [picture = view_->plotPicture()] {
        QBuffer png;
        picture.save(&png, "PNG");
        return Bytes(png.data().begin(), png.data().end());
    });
}

} // namespace semblance::ui
