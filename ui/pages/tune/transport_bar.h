#pragma once

#include "ui/models/tuner.h"

#include <QCoreApplication>
#include <QWidget>

namespace semblance::ui {

/// Run, pause, step and stop, beside the progress of the run.
class TransportBar : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(TransportBar)

public:
    explicit TransportBar(Tuner& tuner);
};

} // namespace semblance::ui
