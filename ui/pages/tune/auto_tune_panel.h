#pragma once

#include "ui/models/tuner.h"

#include <QLabel>
#include <QPushButton>

namespace semblance::ui {

class Plot;

/// Starts a sweep, plots its scores and offers the best.
class AutoTunePanel : public QWidget {
    Q_OBJECT

public:
    explicit AutoTunePanel(Tuner& tuner);

private:
    void showSweep();

    Tuner* tuner_;
    Plot* plot_;
    QLabel* outcome_;
    QPushButton* applyBest_;
};

} // namespace semblance::ui
