#include "ui/pages/tune/run_display.h"

#include "core/settings/presets.h"
#include "ui/pages/tune/forming_cards.h"
#include "ui/pages/tune/query_comparison.h"
#include "ui/pages/tune/vitals_plots.h"
#include "ui/widgets/controls.h"

namespace semblance::ui {
namespace {

QString nameOfRun(const Run& run) {
    return run.id == 0 ? "Live" : QString("Run %1").arg(run.id);
}

/// Empty unless both have been scored by one yardstick.
QString verdictOn(const Run& run, const Run& other, const QString& otherName, RunMetric metric) {
    const auto sentence = [&](std::optional<double> own, std::optional<double> theirs,
                              const std::array<const char*, 3>& wordings) {
        return own && theirs && run.yardstick == other.yardstick
                   ? QString(wordings.at(static_cast<std::size_t>(outcomeOf(*own, *theirs))))
                         .arg(otherName, QString::number(*own, 'f', 3),
                              QString::number(*theirs, 'f', 3))
                   : QString();
    };
    return sentence(run.score(metric), other.score(metric),
                    {"Worse than %1: %2 against %3.", "About as good as %1: %2 against %3.",
                     "Better than %1: %2 against %3."}) +
           sentence(
               run.picksScore, other.picksScore,
               {"\nBy your albums, keywords and likes it is worse than %1: %2 against %3.",
                "\nBy your albums, keywords and likes it is about as good as %1: %2 against %3.",
                "\nBy your albums, keywords and likes it is better than %1: %2 against %3."});
}

} // namespace

QString settingsText(const Settings& settings) {
    const std::string changes = describeChanges(usualBeside(settings), settings);
    return changes.empty() ? "default settings" : QString::fromStdString(changes);
}

RunDisplay::RunDisplay(Workspace& workspace)
    : titles_{new ElidedLabel("strong"), new ElidedLabel("strong")},
      verdict_(paragraph({}, "")),
      fault_(paragraph({}, "warning")),
      queries_(new QueryComparison(workspace)),
      plots_(new VitalsPlots),
      cards_(new FormingCards),
      cardsSection_(framed(column({label("Topics of the first layer", "strong"), cards_}, 0))) {
    fault_->setObjectName("fault");
    verdict_->setObjectName("verdict");
    setLayout(column({column({titles_[0], titles_[1], verdict_, fault_}, 2), queries_, Wide{plots_},
                      cardsSection_, Stretch{}},
                     10));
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
    QStringList faults;
    for (std::size_t i = 0; i < titles_.size(); ++i) {
        titles_.at(i)->setVisible(i < runs_.size());
    }
    for (std::size_t i = 0; i < runs_.size(); ++i) {
        const Run& run = runs_[i].run;
        titles_.at(i)->setText(nameOfRun(run) + ": " + settingsText(run.settings));
        QPalette ink = palette();
        ink.setColor(QPalette::WindowText, runColour(i));
        titles_.at(i)->setPalette(ink);
        if (run.fault) {
            faults << QString::fromStdString(*run.fault);
        }
    }
    fault_->setText(faults.join('\n'));
    fault_->setVisible(!faults.isEmpty());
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

void RunDisplay::setModelInUse(RunView view, RunMetric metric) {
    inUse_ = std::move(view);
    metric_ = metric;
    showComparison();
}

void RunDisplay::showComparison() {
    std::vector<QueryComparison::Side> sides;
    sides.reserve(titles_.size());
    for (const RunView& view : runs_) {
        sides.push_back({nameOfRun(view.run), view.sample});
    }
    QString verdict = runs_.empty() ? "Looking at the model in use…" : "";
    if (runs_.size() == 2) {
        verdict = verdictOn(runs_[0].run, runs_[1].run, nameOfRun(runs_[1].run).toLower(), metric_);
    } else if (runs_.size() == 1 && inUse_ && inUse_->run.id != runs_[0].run.id) {
        verdict = verdictOn(runs_[0].run, inUse_->run, "the model in use", metric_);
        sides.push_back({"The model in use", inUse_->sample});
    } else if (runs_.size() == 1 && inUse_) {
        verdict = "This is the model in use. Change a setting to try another beside it.";
    }
    verdict_->setText(verdict);
    queries_->setVisible(!sides.empty());
    queries_->setSides(std::move(sides));
}

} // namespace semblance::ui
