#include "ui/pages/tune/transport_bar.h"

#include "ui/widgets/controls.h"

#include <QProgressBar>

namespace semblance::ui {

TransportBar::TransportBar(Tuner& tuner) {
    using enum Tuner::State;
    const auto control = [&tuner](const QString& name, const QString& text, const QString& purpose,
                                  void (Tuner::*action)()) {
        QToolButton* result = iconButton(name, purpose);
        result->setObjectName(name);
        result->setText(text);
        result->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        result->setIconSize({16, 16});
        connect(result, &QToolButton::clicked, &tuner, action);
        return result;
    };
    QToolButton* run = control("play", tr("Train"), tr("Train with these settings"), &Tuner::run);
    QToolButton* pause = control("pause", tr("Pause"), tr("Pause the training"), &Tuner::pause);
    QToolButton* step = control("step", tr("One step"), tr("Learn from one batch"), &Tuner::step);
    QToolButton* stop = control("stop", tr("Stop"), tr("Stop the training"), &Tuner::stop);
    step->setAutoRepeat(true);
    QLabel* stage = paragraph();
    auto* bar = new QProgressBar;
    bar->setTextVisible(false);
    bar->setMinimumWidth(30);
    bar->setMaximumWidth(80);
    setLayout(row({run, pause, step, stop, 10, Wide{stage}, bar}, 2));

    const auto showState = [=, &tuner] {
        const Tuner::State state = tuner.state();
        run->setEnabled(state == Idle || state == Paused);
        pause->setVisible(state == Running);
        run->setVisible(state != Running);
        step->setEnabled(state != Sweeping);
        stop->setEnabled(state != Idle);
        bar->setVisible(state != Idle);
        if (state == Idle || state == Paused) {
            stage->setText(state == Idle ? QString() : tr("The training is paused."));
        }
    };
    showState();
    connect(&tuner, &Tuner::stateChanged, this, showState);
    connect(&tuner, &Tuner::progressed, this, [=, &tuner](const Progress& progress) {
        if (tuner.state() == Running || tuner.state() == Sweeping) {
            stage->setText(QString::fromStdString(progress.stage));
        }
        bar->setValue(
            static_cast<int>(100 * progress.done / std::max<std::int64_t>(1, progress.total)));
    });
}

} // namespace semblance::ui
