#include "ui/pages/compare/compare_page.h"

#include "core/collection/collection.h"
#include "core/lab/study/report.h"
#include "core/media/file_kinds.h"
#include "core/settings/settings.h"
#include "ui/pages/compare/comparison_view.h"
#include "ui/pages/compare/plan_form.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/model_notice.h"

#include <QBuffer>
#include <QProgressBar>

namespace semblance::ui {
namespace {

std::string nameOfTruth(const TruthSource& source) {
    if (source.kind == TruthSource::Kind::Holidays) {
        return "Holidays' numbering";
    }
    return source.kind == TruthSource::Kind::Path ? source.path.filename().string() : "";
}

/// The comparison so far, and what comes next.
struct Interim {
    Comparison comparison;
    QString attempt;
    /// What the truth was read as.
    std::string form;
};

} // namespace

ComparePage::ComparePage(Workspace& workspace)
    : workspace_(&workspace),
      form_(new PlanForm),
      start_(button({}, "primary")),
      progress_(new QProgressBar),
      status_(paragraph()),
      summary_(paragraph({}, "muted")),
      caution_(paragraph({}, "warning")),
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
    connect(&workspace.session, &Session::opened, this, [this] {
        loading_.start([library = workspace_->session.collection()->library()](
                           Job&) { return KeptComparison::load(*library); },
                       [this](KeptComparison kept) {
                           kept_ = std::move(kept);
                           if (!kept_.comparison.standings.empty()) {
                               view_->setComparison(kept_.comparison);
                           }
                           showState();
                       });
    });
    workspace.reportFailuresOf(loading_);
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
    return column({row({Wide{summary_}, table, plots}), caution_, Wide{view_}}, 10,
                  {16, 12, 16, 8});
}

void ComparePage::startOrStop() {
    if (comparing_.busy()) {
        comparing_.stop();
        status_->setText("Stopped.");
        return;
    }
    const Session& session = workspace_->session;
    const ComparisonPlan plan = form_->plan(*session.snapshot()->settings);
    if (plan.contenders.empty()) {
        status_->setText("Tick at least one model.");
        return;
    }
    const TruthSource source = form_->truth();
    kept_ = {.model = session.snapshot()->model.id,
             .descriptor = session.snapshot()->settings->descriptor.kind,
             .photos = session.snapshot()->vectors.size(),
             .truth = nameOfTruth(source)};
    loading_.stop();
    attempt_.clear();
    failure_.clear();
    const auto tell =
        comparing_.channel<Interim>([this, name = kept_.truth](const Interim& interim) {
            attempt_ = interim.attempt;
            kept_.truth = interim.form.empty() ? name : name + ", read as " + interim.form;
            showComparison(interim.comparison);
        });
    comparing_.start(
        [collection = session.collection(), source, plan, tell](Job& job) {
            const LoadedTruth loaded = loadTruth(source, *collection->catalogue());
            int begun = 0;
            const auto onAttempt = [&](const Comparison& soFar, const Contender& next, int seed) {
                tell({soFar,
                      QString("%1 of %2: %3, seed %4")
                          .arg(++begun)
                          .arg(plan.contenders.size() * plan.seeds.size())
                          .arg(QString::fromStdString(next.name))
                          .arg(seed),
                      loaded.form});
            };
            return compareModels(*collection, loaded.truth, plan, {onAttempt}, job);
        },
        [this](const Comparison& comparison) {
            status_->clear();
            showComparison(comparison);
        });
}

void ComparePage::showComparison(const Comparison& comparison) {
    kept_.comparison = comparison;
    if (!comparison.standings.empty()) {
        view_->setComparison(comparison);
        workspace_->session.store(
            [kept = kept_](Collection& collection, Job&) { kept.store(*collection.library()); });
    }
    showState();
}

void ComparePage::showSummary() {
    const std::vector<Attempt>& attempts = kept_.comparison.standings.front().attempts;
    const auto& snapshot = workspace_->session.snapshot();
    const bool current = !snapshot || snapshot->model.id == kept_.model;
    summary_->setText(
        QString("From the settings of %1, on %2 words of %3. Ranked by %4, over %L5 queries.%6")
            .arg(current ? "the model in use" : "an earlier model",
                 kept_.descriptor == DescriptorKind::Dinov2 ? "DINOv2's" : "scattering",
                 counted(kept_.photos, "photo"), QString::fromUtf8(nameOf(kept_.comparison.mode)))
            .arg(attempts.front().retrieval.queries)
            .arg(attempts.size() > 1 ? " Mean ± standard deviation over the seeds." : "") +
        (kept_.truth.empty() ? "" : " The truth: " + QString::fromStdString(kept_.truth)));
    QStringList cautions;
    if (!current) {
        cautions << "The collection has had another model since. Compare again for figures that "
                    "are of it.";
    }
    if (kept_.truth.empty()) {
        cautions << "Sub-folders are taken as the truth. Unless each holds one subject, these "
                    "figures mean little.";
    }
    caution_->setText(cautions.join('\n'));
    caution_->setVisible(!cautions.isEmpty());
}

void ComparePage::showState() {
    const Session& session = workspace_->session;
    const bool ready = session.snapshot() && session.snapshot()->vectors.size() > 0;
    start_->setEnabled(ready || comparing_.busy());
    start_->setText(comparing_.busy() ? "Stop" : "Compare");
    progress_->setVisible(comparing_.busy());
    if (!failure_.isEmpty()) {
        status_->setText(kept_.comparison.standings.empty() ? "" : failure_);
    }
    if (!kept_.comparison.standings.empty()) {
        showSummary();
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
    if (!kept_.comparison.standings.empty()) {
        const bool json = extensionOf(file.native()) == "json";
        workspace_->save(file, [comparison = kept_.comparison, json] {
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
