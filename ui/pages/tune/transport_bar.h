#pragma once

#include "ui/models/tuner.h"

#include <QWidget>

namespace semblance::ui {

/// Run, pause, step and stop, beside the progress of the run.
class TransportBar : public QWidget {
public:
    explicit TransportBar(Tuner& tuner);
};

} // namespace semblance::ui
