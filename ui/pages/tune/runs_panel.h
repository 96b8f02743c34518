#pragma once

#include "ui/models/tuner.h"

#include <QCheckBox>
#include <QLabel>
#include <QTableWidget>

namespace semblance::ui {

/// The stored runs with their scores, of which one or two can be selected.
class RunsPanel : public QWidget {
    Q_OBJECT

public:
    RunsPanel(const Session& session, Tuner& tuner);

    /// Oldest first.
    [[nodiscard]] std::vector<Run> selectedRuns() const;
    /// Without a signal. A run that is not listed yet is selected once it is.
    void selectOnly(std::optional<RunId> run);

Q_SIGNALS:
    void selectionChanged();

private:
    void showRuns();
    /// Gives each row the height that its settings need when they wrap at `width`.
    void fitRows(int width);
    void showRun(int line, const Run& run);
    [[nodiscard]] bool isInUse(const Run& run) const;

    const Session* session_;
    Tuner* tuner_;
    std::vector<RunId> selected_;
    QTableWidget* list_;
    QCheckBox* categories_;
    QLabel* meaning_;
};

} // namespace semblance::ui
