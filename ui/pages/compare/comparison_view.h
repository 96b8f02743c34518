#pragma once

#include "core/lab/study/comparison.h"
#include "ui/widgets/plot.h"

#include <QCoreApplication>
#include <QTableWidget>

namespace semblance::ui {

/// A comparison's table over its curves.
class ComparisonView : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ComparisonView)

public:
    ComparisonView();

    void setComparison(const Comparison& comparison);
    /// The plots, at twice their size on the screen.
    [[nodiscard]] QImage plotPicture() const;

private:
    void fillTable(const Comparison& comparison);

    QTableWidget* table_;
    Plot* precision_;
    Plot* perplexity_;
    Plot* completion_;
    QWidget* plots_;
};

} // namespace semblance::ui
