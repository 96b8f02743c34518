#pragma once

#include "ui/models/tuner.h"

#include <QCheckBox>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

namespace semblance::ui {

/// The stored runs with their scores, for comparing and applying them.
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
    void showButtons();
    [[nodiscard]] bool isInUse(const Run& run) const;

    const Session* session_;
    Tuner* tuner_;
    std::vector<RunId> selected_;
    QTreeWidget* list_;
    QCheckBox* categories_;
    QLabel* meaning_;
    QPushButton* apply_;
    QPushButton* undo_;
};

} // namespace semblance::ui
