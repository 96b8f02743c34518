#include "ui/pages/tune/run_display.h"

#include "ui/pages/tune/forming_cards.h"
#include "ui/pages/tune/query_comparison.h"
#include "ui/pages/tune/vitals_plots.h"
#include "ui/widgets/controls.h"

#include <QEvent>

namespace semblance::ui {
namespace {

QString nameOfRun(const Run& run) {
    return run.id == 0 ? QObject::tr("While it learns") : QObject::tr("Run %1").arg(run.id);
}

} // namespace

RunDisplay::RunDisplay(Workspace& workspace)
    : queries_(new QueryComparison(workspace)),
      plots_(new VitalsPlots),
      cards_(new FormingCards),
      cardsSection_(
          framed(column({paragraph(tr("Some topics of the first layer"), "strong"), cards_}, 0))) {
    setLayout(column({queries_, cardsSection_, Wide{plots_}, Stretch{}}, 12));
    setRuns({});
}

void RunDisplay::setRuns(std::vector<RunView> runs) {
    const auto inFirstLayer = [](const Run& run) {
        return run.id == 0 && run.curve.back().layer == 0;
    };
    const bool goesOn = runs.size() == 1 && runs_.size() == 1 && runs[0].run.id == 0 &&
                        runs_[0].run.id == 0 &&
                        runs[0].run.curve.size() > runs_[0].run.curve.size() &&
                        !firstOutdatedStage(runs[0].run.settings, runs_[0].run.settings);
    runs_ = std::move(runs);
    plots_->setRuns(runs_);
    plots_->setVisible(!runs_.empty());
    cardsSection_->setVisible(runs_.size() == 1);
    if (runs_.empty()) {
        cards_->setSample(nullptr, false);
    }
    if (runs_.size() == 1 && (!goesOn || inFirstLayer(runs_[0].run))) {
        cards_->setSample(runs_[0].sample, goesOn, runs_[0].run.id != 0);
    }
    showComparison();
}

void RunDisplay::setModelInUse(RunView view) {
    inUse_ = std::move(view);
    showComparison();
}

void RunDisplay::changeEvent(QEvent* event) {
    // The runs' colours come from the look.
    if (event->type() == QEvent::StyleChange && !runs_.empty()) {
        plots_->setRuns(runs_);
        showComparison();
    }
    QWidget::changeEvent(event);
}

void RunDisplay::showComparison() {
    std::vector<QueryComparison::Side> sides;
    sides.reserve(2);
    for (const RunView& view : runs_) {
        sides.push_back({nameOfRun(view.run), view.sample});
    }
    if (runs_.size() == 1 && inUse_ && inUse_->run.id != runs_[0].run.id) {
        sides.push_back({tr("The model in use"), inUse_->sample});
    }
    queries_->setVisible(!sides.empty());
    queries_->setSides(std::move(sides));
}

} // namespace semblance::ui
