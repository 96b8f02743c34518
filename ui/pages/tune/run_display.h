#pragma once

#include "core/lab/tuning/workbench.h"
#include "ui/models/workspace.h"

#include <QWidget>

namespace semblance::ui {

class FormingCards;
class QueryComparison;
class VitalsPlots;

/// One run, live or stored, or two side by side: what it finds, its topic cards and its curves.
class RunDisplay : public QWidget {
    Q_OBJECT

public:
    explicit RunDisplay(Workspace& workspace);

    /// At most two.
    void setRuns(std::vector<RunView> runs);
    [[nodiscard]] const std::vector<RunView>& runs() const { return runs_; }
    /// What a run alone is shown beside.
    void setModelInUse(RunView view);

protected:
    void changeEvent(QEvent* event) override;

private:
    void showComparison();

    std::vector<RunView> runs_;
    std::optional<RunView> inUse_;
    QueryComparison* queries_;
    VitalsPlots* plots_;
    FormingCards* cards_;
    QWidget* cardsSection_;
};

} // namespace semblance::ui
