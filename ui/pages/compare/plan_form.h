#pragma once

#include "core/lab/study/comparison.h"
#include "core/lab/study/truth_source.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCoreApplication>
#include <QSpinBox>

namespace semblance::ui {

/// What to compare, and by which ground truth.
class PlanForm : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(PlanForm)

public:
    PlanForm();

    [[nodiscard]] static QString rankingText(Mode mode);

    /// With no contender if none is ticked. `settings` are the collection's.
    [[nodiscard]] ComparisonPlan plan(const Settings& settings) const;
    [[nodiscard]] TruthSource truth() const;
    void chooseTruthFile(const std::filesystem::path& file);

private:
    [[nodiscard]] QLayout* makeModelBoxes();

    /// One for each ModelKind.
    std::vector<QCheckBox*> models_;
    QCheckBox* variants_;
    QComboBox* mode_;
    QSpinBox* seeds_;
    QComboBox* folds_;
    /// An item for each TruthSource::Kind, the last once a file is chosen.
    QComboBox* truth_;
    QCheckBox* skipMissing_;
    std::filesystem::path truthFile_;
};

} // namespace semblance::ui
