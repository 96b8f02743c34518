#pragma once

#include "ui/models/tuner.h"
#include "ui/models/workspace.h"

#include <QWidget>

namespace semblance::ui {

class NoticeOr;
class RunDisplay;
class RunsPanel;
class VerdictCard;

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
    [[nodiscard]] QWidget* makeSide();
    /// Null until it has been stored as a run.
    [[nodiscard]] const Run* runInUse() const;
    void goBack();
    void showLive();
    void showSelected();
    void showModelInUse();
    void showRuns(std::vector<RunView> views);
    void showState();

    Workspace* workspace_;
    Tuner tuner_;
    VerdictCard* verdict_;
    RunDisplay* display_;
    RunsPanel* runs_;
    NoticeOr* notice_;
    /// The latest first, since bringing one back can take seconds.
    std::deque<RunView> seen_;
    Task revisiting_;
    Task revisitingInUse_;
};

} // namespace semblance::ui
