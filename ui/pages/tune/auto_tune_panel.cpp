#include "ui/pages/tune/auto_tune_panel.h"

#include "ui/pages/tune/settings_text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/plot.h"
#include "ui/widgets/theme.h"

#include <QComboBox>

namespace semblance::ui {
namespace {

Plot::Series seriesAlong(const Sweep& sweep, int axis, RunMetric metric) {
    Plot::Series series{
        settingLabel(findSetting(sweepAxisNames.at(axis))), seriesColour(axis), {}, true};
    for (const Trial& trial : sweep.trials) {
        const std::optional<double> score = trial.run.score(metric);
        if (score &&
            (trial.axis == static_cast<SweepAxis>(axis) || &trial == &sweep.trials.front())) {
            series.points << QPointF(std::log2(trial.factor), *score);
        }
    }
    std::ranges::sort(series.points, {}, &QPointF::x);
    return series;
}

} // namespace

AutoTunePanel::AutoTunePanel(Tuner& tuner)
    : tuner_(&tuner),
      plot_(new Plot({.title = tr("Score at multiples of the starting value"),
                      .xIsDoubling = true,
                      .least = {-1, 0, 2, 0}})),
      outcome_(paragraph()),
      applyBest_(button(tr("Keep the best"), "primary")) {
    auto* budget = new QComboBox;
    budget->setAccessibleName(tr("How long to try"));
    for (const int minutes : {1, 3, 10, 30}) {
        budget->addItem(tr("%Ln minute(s)", nullptr, minutes), minutes);
    }
    budget->setCurrentIndex(1);
    QPushButton* start = button(tr("Start"));
    start->setObjectName("autoTune");
    applyBest_->setObjectName("applyBest");
    plot_->setObjectName("sweep");
    plot_->setFixedHeight(190);
    setLayout(column({label(tr("Auto-tune"), "strong"), outcome_, row({Wide{budget}, start}, 6),
                      plot_, applyBest_},
                     6));

    connect(start, &QPushButton::clicked, this, [this, budget] {
        if (tuner_->state() == Tuner::State::Sweeping) {
            tuner_->stop();
        } else {
            tuner_->sweep(std::chrono::minutes(budget->currentData().toInt()));
        }
    });
    connect(&tuner, &Tuner::stateChanged, this, [this, start] {
        start->setText(tuner_->state() == Tuner::State::Sweeping ? tr("Stop") : tr("Start"));
        showSweep();
    });
    connect(applyBest_, &QPushButton::clicked, this,
            [this] { tuner_->apply(tuner_->lastSweep().best(tuner_->metric())->run); });
    connect(&tuner, &Tuner::sweepChanged, this, &AutoTunePanel::showSweep);
    connect(&tuner, &Tuner::runsChanged, this, &AutoTunePanel::showSweep);
    showSweep();
}

void AutoTunePanel::showSweep() {
    const Sweep& sweep = tuner_->lastSweep();
    const RunMetric metric = tuner_->metric();
    const Trial* best = sweep.best(metric);
    plot_->setSeries({seriesAlong(sweep, 0, metric), seriesAlong(sweep, 1, metric),
                      seriesAlong(sweep, 2, metric)});
    plot_->setVisible(best != nullptr);
    applyBest_->setVisible(best != nullptr && tuner_->state() != Tuner::State::Sweeping);
    if (best == nullptr) {
        outcome_->setText(tr("This tries other numbers of words and topics, and other sparsities, "
                             "and offers you the best."));
        return;
    }
    const QString winner = tr("Run %1 is the best of %Ln run(s), with a score of %L2.", nullptr,
                              static_cast<int>(sweep.trials.size()))
                               .arg(best->run.id)
                               .arg(best->run.score(metric).value_or(0), 0, 'f', 3);
    outcome_->setText(winner + " " +
                      differencesText(best->run.settings, sweep.trials.front().run.settings));
}

} // namespace semblance::ui
