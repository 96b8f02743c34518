#pragma once

#include "core/lab/tuning/workbench.h"
#include "ui/widgets/plot.h"

#include <QCoreApplication>

namespace semblance::ui {

/// The colour of the first or second of the runs on show.
[[nodiscard]] QColor runColour(std::size_t position);

/// The curves of one run, or of two over each other.
class VitalsPlots : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(VitalsPlots)

public:
    VitalsPlots();

    void setRuns(std::span<const RunView> runs);

private:
    std::vector<Plot*> plots_;
};

} // namespace semblance::ui
