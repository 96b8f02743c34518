#pragma once

#include "core/lab/tuning/workbench.h"
#include "ui/models/workspace.h"

#include <QLabel>

namespace semblance::ui {

class FormingCards;
class QueryComparison;
class VitalsPlots;

/// Such as "sparsity=1 words=512", or "default settings".
[[nodiscard]] QString settingsText(const Settings& settings);

/// One run, live or stored, or two side by side: whether it is better, what it finds, its curves
/// and its topic cards.
class RunDisplay : public QWidget {
    Q_OBJECT

public:
    explicit RunDisplay(Workspace& workspace);

    /// At most two.
    void setRuns(std::vector<RunView> runs);
    [[nodiscard]] const std::vector<RunView>& runs() const { return runs_; }
    /// What a run alone is judged against, and by which score.
    void setModelInUse(RunView view, RunMetric metric);

private:
    void showComparison();

    std::vector<RunView> runs_;
    std::optional<RunView> inUse_;
    RunMetric metric_ = RunMetric::Kin;
    std::array<QLabel*, 2> titles_;
    QLabel* verdict_;
    QLabel* fault_;
    QueryComparison* queries_;
    VitalsPlots* plots_;
    FormingCards* cards_;
    QWidget* cardsSection_;
};

} // namespace semblance::ui
