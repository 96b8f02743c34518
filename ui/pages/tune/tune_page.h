#pragma once

#include "ui/models/tuner.h"
#include "ui/models/workspace.h"

#include <QWidget>

namespace semblance::ui {

class NoticeOr;
class RunDisplay;
class RunsPanel;

/// The settings, the run that they make, and the runs before it.
class TunePage : public QWidget {
    Q_OBJECT

public:
    explicit TunePage(Workspace& workspace);
    ~TunePage() override;

    [[nodiscard]] Tuner& tuner() { return tuner_; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    void showLive();
    void showSelected();
    void showModelInUse();
    void showRuns(std::vector<RunView> views);
    void showState();

    Workspace* workspace_;
    Tuner tuner_;
    RunDisplay* display_;
    RunsPanel* runs_;
    NoticeOr* notice_;
    /// The latest first, since bringing one back can take seconds.
    std::deque<RunView> seen_;
    Task revisiting_;
    Task revisitingInUse_;
};

} // namespace semblance::ui
