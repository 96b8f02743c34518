#include "ui/pages/tune/tune_page.h"

#include "ui/pages/tune/auto_tune_panel.h"
#include "ui/pages/tune/run_display.h"
#include "ui/pages/tune/runs_panel.h"
#include "ui/pages/tune/settings_form.h"
#include "ui/pages/tune/verdict_card.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/model_notice.h"
#include "ui/widgets/page_parts.h"
#include "ui/widgets/segments.h"

namespace semblance::ui {
namespace {

void remember(std::deque<RunView>& seen, const RunView& view) {
    constexpr std::size_t mostRemembered = 12;
    std::erase_if(seen, [&](const RunView& other) { return other.run.id == view.run.id; });
    seen.push_front(view);
    seen.resize(std::min(seen.size(), mostRemembered));
}

} // namespace

TunePage::TunePage(Workspace& workspace)
    : workspace_(&workspace),
      tuner_(workspace.session),
      verdict_(new VerdictCard(workspace.session, tuner_)),
      display_(new RunDisplay(workspace)),
      runs_(new RunsPanel(workspace.session, tuner_)) {
    QLayout* heading = pageHeading(
        tr("Tune"), tr("Try other settings, and see whether the model finds photos better."));
    QWidget* middle = framed(column({column({heading, verdict_}, 10, {16, 12, 16, 0}),
                                     Wide{scrolling(column({display_}, 0, {16, 4, 16, 12}))}},
                                    8));
    notice_ = new NoticeOr(framed(row({makeSide(), Wide{middle}}, 0)));
    setLayout(row({notice_}));

    connect(verdict_, &VerdictCard::wentBack, this, &TunePage::goBack);
    connect(&tuner_, &Tuner::liveChanged, this, &TunePage::showLive);
    connect(&tuner_, &Tuner::runsChanged, this, &TunePage::showModelInUse);
    connect(&tuner_, &Tuner::stateChanged, this, [this] {
        if (tuner_.state() != Tuner::State::Idle) {
            revisiting_.stop();
            runs_->selectOnly(std::nullopt);
        }
    });
    connect(&tuner_, &Tuner::descriptorChanged, this, [this] {
        revisiting_.stop();
        runs_->selectOnly(std::nullopt);
        showRuns({});
    });
    connect(&tuner_, &Tuner::failed, &workspace, &Workspace::message);
    connect(runs_, &RunsPanel::selectionChanged, this, &TunePage::showSelected);
    connect(&workspace.session, &Session::stateChanged, this, &TunePage::showState);
    connect(&workspace.session, &Session::snapshotChanged, this, &TunePage::showState);
    connect(notice_, &NoticeOr::actionChosen, &workspace.session, &Session::resume);
    workspace.reportFailuresOf(revisiting_);
    workspace.reportFailuresOf(revisitingInUse_);
    showState();
}

TunePage::~TunePage() {
    // Its widgets use the tuner, so they must go before it.
    delete notice_;
}

QWidget* TunePage::makeSide() {
    constexpr int sideWidth = 280;
    constexpr QMargins margins(14, 4, 12, 14);
    auto* choice = new Segments({tr("Settings"), tr("Runs")});
    choice->setObjectName("tuneSide");
    auto* panels = new QStackedWidget;
    panels->addWidget(
        new SidePanel(column({new SettingsForm(*workspace_, tuner_)}, 0, margins), sideWidth));
    panels->addWidget(
        new SidePanel(column({Wide{runs_}, new AutoTunePanel(tuner_)}, 18, margins), sideWidth));
    panels->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Expanding);
    connect(choice, &Segments::changed, panels, &QStackedWidget::setCurrentIndex);
    return framed(column({row({choice, Stretch{}}, 0, {14, 12, 12, 0}), Wide{panels}}, 6), "panel");
}

const Run* TunePage::runInUse() const {
    const auto found =
        std::ranges::find(tuner_.runs(), workspace_->session.snapshot()->model.id, &Run::model);
    return found != tuner_.runs().end() ? &*found : nullptr;
}

void TunePage::goBack() {
    tuner_.stop();
    tuner_.showSettings(*workspace_->session.snapshot()->settings);
    if (const Run* inUse = runInUse()) {
        runs_->selectOnly(inUse->id);
        showSelected();
    }
}

void TunePage::showEvent(QShowEvent* /*event*/) {
    tuner_.wake();
}

void TunePage::showLive() {
    const std::optional<RunView>& latest = tuner_.live();
    if (!latest) {
        return;
    }
    const RunView& live = *latest;
    const bool watched = runs_->selectedRuns().empty();
    if (watched) {
        showRuns({live});
    }
    if (live.run.id != 0) {
        remember(seen_, live);
        if (watched) {
            runs_->selectOnly(live.run.id);
        }
    }
}

void TunePage::showModelInUse() {
    const Run* inUse = runInUse();
    if (inUse == nullptr) {
        return;
    }
    if (display_->runs().empty() && tuner_.state() == Tuner::State::Idle) {
        runs_->selectOnly(inUse->id);
        showSelected();
    }
    const auto known =
        std::ranges::find(seen_, inUse->id, [](const RunView& view) { return view.run.id; });
    if (known != seen_.end()) {
        revisitingInUse_.stop();
        display_->setModelInUse({*inUse, known->sample});
    } else {
        revisitingInUse_.start([run = *inUse, collection = workspace_->session.collection()](
                                   Job& job) { return revisit(*collection, run, job); },
                               [this](RunView view) {
                                   remember(seen_, view);
                                   display_->setModelInUse(std::move(view));
                               });
    }
    showRuns(display_->runs());
}

void TunePage::showRuns(std::vector<RunView> views) {
    // A stored run may have been scored again since it was seen.
    for (RunView& view : views) {
        if (const auto stored = std::ranges::find(tuner_.runs(), view.run.id, &Run::id);
            stored != tuner_.runs().end()) {
            view.run = *stored;
        }
    }
    const bool isOther =
        !views.empty() && views.back().run.model != workspace_->session.snapshot()->model.id;
    workspace_->showRun(isOther ? views.back().sample : nullptr);
    verdict_->setRuns(views);
    display_->setRuns(std::move(views));
}

void TunePage::showSelected() {
    const std::vector<Run> selected = runs_->selectedRuns();
    std::vector<RunView> views;
    for (const Run& run : std::span(selected).last(std::min<std::size_t>(selected.size(), 2))) {
        const auto known =
            std::ranges::find(seen_, run.id, [](const RunView& view) { return view.run.id; });
        views.push_back(known != seen_.end() ? *known : RunView{run});
    }
    if (const std::optional<RunView>& live = tuner_.live(); views.empty() && live) {
        views.push_back(*live);
    }
    // The curves are at hand; the pictures may take a while.
    showRuns(views);
    revisiting_.stop();
    if (std::ranges::none_of(views,
                             [](const RunView& view) { return view.run.model && !view.sample; })) {
        return;
    }
    revisiting_.start(
        [views, collection = workspace_->session.collection()](Job& job) mutable {
            for (RunView& view : views) {
                view = view.sample ? view : revisit(*collection, view.run, job);
            }
            return views;
        },
        [this](std::vector<RunView> complete) {
            for (const RunView& view : complete) {
                remember(seen_, view);
            }
            showRuns(std::move(complete));
        });
}

void TunePage::showState() {
    const Session& session = workspace_->session;
    if (session.snapshot() && !session.catalogue()->photos.empty()) {
        notice_->showContent();
    } else {
        explainAbsence(*notice_, session,
                       tr("You can tune the model once it has learned from your photos."));
    }
}

} // namespace semblance::ui
