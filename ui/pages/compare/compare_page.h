#pragma once

#include "core/lab/study/comparison.h"
#include "core/lab/study/kept_comparison.h"
#include "ui/models/workspace.h"

#include <QCoreApplication>
#include <QWidget>

class QLabel;
class QProgressBar;
class QPushButton;

namespace semblance::ui {

class ComparisonView;
class NoticeOr;
class PlanForm;

/// Trains the paper's models on the collection and sets them side by side. The collection keeps its
/// own model.
class ComparePage : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ComparePage)

public:
    explicit ComparePage(Workspace& workspace);

    [[nodiscard]] PlanForm& form() { return *form_; }
    /// As JSON if `file` ends in .json, and else as CSV.
    void saveTable(const std::filesystem::path& file);
    /// As a PNG.
    void savePlots(const std::filesystem::path& file);

private:
    [[nodiscard]] QLayout* makeResults();
    void startOrStop();
    void showComparison(const Comparison& comparison);
    void showSummary();
    void showState();

    Workspace* workspace_;
    PlanForm* form_;
    QPushButton* start_;
    QProgressBar* progress_;
    QLabel* status_;
    QLabel* winner_;
    QLabel* summary_;
    QLabel* caution_;
    ComparisonView* view_;
    NoticeOr* notice_;
    KeptComparison kept_;
    /// Which model is being worked on.
    QString attempt_;
    QString failure_;
    Task comparing_;
    Task loading_;
};

} // namespace semblance::ui
