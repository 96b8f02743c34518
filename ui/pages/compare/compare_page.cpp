#include "ui/pages/compare/compare_page.h"

#include "core/base/translate.h"
#include "core/collection/collection.h"
#include "core/lab/study/report.h"
#include "core/lab/tuning/run.h"
#include "core/media/file_kinds.h"
#include "core/settings/settings.h"
#include "ui/pages/compare/comparison_view.h"
#include "ui/pages/compare/plan_form.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/model_notice.h"
#include "ui/widgets/page_parts.h"

#include <QBuffer>
#include <QProgressBar>

namespace semblance::ui {
namespace {

std::string nameOfTruth(const TruthSource& source) {
    if (source.kind == TruthSource::Kind::Holidays) {
        return translate("Holidays’ numbering");
    }
    return source.kind == TruthSource::Kind::Path ? source.path.filename().string() : "";
}

/// There must be at least one standing.
QString winnerText(const Comparison& comparison) {
    const TableColumn map = columnsOf(comparison).front();
    const auto meanOf = [&](const Standing& standing) {
        return map.figureFor(standing).value_or(Figure()).mean;
    };
    const Standing& best = *std::ranges::max_element(comparison.standings, {}, meanOf);
    const auto isClose = [&](const Standing& other) {
        return &other != &best && outcomeOf(meanOf(other), meanOf(best)) == Outcome::Same;
    };
    const QString wording =
        std::ranges::any_of(comparison.standings, isClose)
            ? QObject::tr("%2 has the best mAP, %L1, but its lead is so small that it can be luck.")
            : QObject::tr("%2 has the best mAP, %L1.");
    return wording.arg(meanOf(best), 0, 'f', 3)
        .arg(QString::fromStdString(labelOfContender(best.name)));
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
      winner_(paragraph({}, "strong")),
      summary_(paragraph({}, "muted")),
      caution_(paragraph({}, "warning")),
      view_(new ComparisonView),
      notice_(new NoticeOr(scrolling(makeResults()))) {
    setObjectName("comparePage");
    start_->setObjectName("startComparison");
    status_->setObjectName("comparisonStatus");
    progress_->setTextVisible(false);
    QWidget* controls = framed(column({status_, progress_, start_}, 8, {14, 10, 14, 12}), "foot");
    controls->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QWidget* side = framed(column(
        {Wide{new SidePanel(column({form_, Stretch{}}, 0, {14, 12, 12, 14}), 260)}, controls}, 0));
    QLayout* heading = pageHeading(
        tr("Compare"), tr("See whether HDLA finds your photos better than other topic models do."));
    heading->setContentsMargins(16, 12, 16, 0);
    setLayout(row({side, Wide{framed(column({heading, Wide{notice_}}, 0))}}, 0));
    setFocusProxy(start_);

    connect(start_, &QPushButton::clicked, this, &ComparePage::startOrStop);
    connect(notice_, &NoticeOr::actionChosen, &workspace.session, &Session::resume);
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
    QPushButton* table = button(tr("Save the table…"));
    connect(table, &QPushButton::clicked, this, [this] {
        askWhereToSave(*this, tr("Save the table"), "comparison.csv",
                       {tr("CSV tables") + " (*.csv)", tr("JSON files") + " (*.json)"},
                       std::bind_front(&ComparePage::saveTable, this));
    });
    QPushButton* plots = button(tr("Save the plots…"));
    connect(plots, &QPushButton::clicked, this, [this] {
        askWhereToSave(*this, tr("Save the plots"), "comparison.png",
                       {tr("PNG pictures") + " (*.png)"},
                       std::bind_front(&ComparePage::savePlots, this));
    });
    return column(
        {column({winner_, summary_, caution_}, 4), Wide{view_}, row({table, plots, Stretch{}})}, 10,
        {16, 12, 16, 8});
}

void ComparePage::startOrStop() {
    if (comparing_.busy()) {
        comparing_.stop();
        status_->setText(tr("You stopped the comparison."));
        return;
    }
    const Session& session = workspace_->session;
    const ComparisonPlan plan = form_->plan(*session.snapshot()->settings);
    if (plan.contenders.empty()) {
        status_->setText(tr("Tick at least one model."));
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
            kept_.truth =
                interim.form.empty() ? name : translate("{}, read as {}", name, interim.form);
            showComparison(interim.comparison);
        });
    comparing_.start(
        [collection = session.collection(), source, plan, tell](Job& job) {
            const LoadedTruth loaded = loadTruth(source, *collection->catalogue());
            int begun = 0;
            const auto onAttempt = [&](const Comparison& soFar, const Contender& next, int seed) {
                tell({soFar,
                      tr("Model %1 of %2 is %4, with seed %3.")
                          .arg(++begun)
                          .arg(plan.contenders.size() * plan.seeds.size())
                          .arg(seed)
                          .arg(QString::fromStdString(labelOfContender(next.name))),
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
    winner_->setText(winnerText(kept_.comparison));
    winner_->setVisible(kept_.comparison.standings.size() > 1);

    const auto photos = static_cast<int>(kept_.photos);
    QStringList facts{
        kept_.descriptor == DescriptorKind::Dinov2
            ? tr("The models learned from DINOv2’s words for %Ln photo(s).", nullptr, photos)
            : tr("The models learned from scattering’s words for %Ln photo(s).", nullptr, photos),
        current ? tr("They had the settings of the model in use.")
                : tr("They had the settings of an earlier model."),
        tr("They were scored over %Ln (query|queries), with the ranking “%1”.", nullptr,
           static_cast<int>(attempts.front().retrieval.queries))
            .arg(PlanForm::rankingText(kept_.comparison.mode))};
    if (attempts.size() > 1) {
        facts << tr("Each figure is the mean ± the standard deviation over the seeds.");
    }
    if (!kept_.truth.empty()) {
        facts << tr("The right answers came from %1.").arg(QString::fromStdString(kept_.truth));
    }
    facts << tr("Point at a heading to see what it means.");
    summary_->setText(facts.join(' '));
    QStringList cautions;
    if (!current) {
        cautions << tr(
            "The model has changed since. Press Compare to get figures for the new one.");
    }
    if (kept_.truth.empty()) {
        cautions << tr("Sub-folders are taken as the right answers. Unless each holds one subject, "
                       "these figures mean little.");
    }
    caution_->setText(cautions.join('\n'));
    caution_->setVisible(!cautions.isEmpty());
}

void ComparePage::showState() {
    const Session& session = workspace_->session;
    const bool ready = session.snapshot() && session.snapshot()->vectors.size() > 0;
    start_->setEnabled(ready || comparing_.busy());
    start_->setText(comparing_.busy() ? tr("Stop") : tr("Compare"));
    progress_->setVisible(comparing_.busy());
    if (!failure_.isEmpty()) {
        status_->setText(kept_.comparison.standings.empty() ? "" : failure_);
    }
    if (!kept_.comparison.standings.empty()) {
        showSummary();
        notice_->showContent();
    } else if (!failure_.isEmpty()) {
        notice_->showNotice(tr("That did not work"), failure_);
    } else if (comparing_.busy()) {
        notice_->showNotice(tr("Comparing"),
                            tr("Each model appears here as soon as it is scored."));
    } else if (ready) {
        notice_->showNotice(tr("Nothing has been compared yet"),
                            tr("Choose the models and what counts as a right answer, then press "
                               "Compare. Your photos keep the model that they have."));
    } else {
        explainAbsence(
            *notice_, session,
            tr("You can compare models once the first one has learned from your photos."));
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
