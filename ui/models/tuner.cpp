#include "ui/models/tuner.h"

#include "core/collection/collection.h"
#include "core/lab/tuning/adoption.h"
#include "core/lab/tuning/run_store.h"

#include <QPointer>

namespace semblance::ui {

Tuner::Tuner(Session& session) : session_(&session) {
    connect(&session, &Session::snapshotChanged, this, &Tuner::onSnapshotChanged);
    connect(&training_, &Task::progressed, this, &Tuner::progressed);
    connect(&training_, &Task::failed, this, &Tuner::failed);
    connect(&training_, &Task::busyChanged, this, [this](bool busy) {
        if (!busy) {
            setState(State::Idle);
            reloadRuns();
        }
    });
    connect(&bookkeeping_, &Task::failed, this, &Tuner::failed);
}

void Tuner::wake() {
    awake_ = true;
    onSnapshotChanged();
}

void Tuner::onSnapshotChanged() {
    const auto& snapshot = session_->snapshot();
    if (!awake_ || !snapshot || std::exchange(model_, snapshot->model.id) == snapshot->model.id) {
        return;
    }
    if (!workbench_) {
        workbench_ = std::make_shared<Workbench>(session_->collection());
    }
    reloadRuns();
    if (const DescriptorKind kind = snapshot->settings->descriptor.kind;
        std::exchange(descriptor_, kind) != kind && settings_.descriptor.kind != kind) {
        // What is on show, or under way, was made of other words.
        training_.stop();
        setState(State::Idle);
        live_.reset();
        sweep_ = {};
        Q_EMIT sweepChanged();
        Q_EMIT descriptorChanged();
    }
    if (state_ == State::Idle) {
        showSettings(*snapshot->settings);
        training_.start([bench = workbench_](Job& job) { bench->recordCurrentModel(job); }, [] {});
    }
}

void Tuner::setSettings(const Settings& settings) {
    checkCombination(settings);
    showSettings(settings);
    start();
}

void Tuner::showSettings(const Settings& settings) {
    settings_ = settings;
    Q_EMIT settingsChanged();
}

void Tuner::start() {
    const auto show = std::bind_front(&Tuner::showLive, this);
    training_.start(
        [bench = workbench_, settings = settings_, observer = training_.channel<RunView>(show)](
            Job& job) { return bench->run(settings, observer, job); },
        show);
    setState(State::Running);
}

void Tuner::run() {
    if (state_ == State::Paused) {
        training_.job()->setPaused(false);
        setState(State::Running);
    } else {
        start();
    }
}

void Tuner::pause() {
    if (state_ == State::Running) {
        training_.job()->setPaused(true);
        setState(State::Paused);
    }
}

void Tuner::step() {
    if (state_ == State::Idle) {
        start();
    }
    pause();
    if (state_ == State::Paused) {
        training_.job()->allowStep();
    }
}

void Tuner::stop() {
    training_.stop();
}

void Tuner::sweep(std::chrono::seconds budget) {
    const auto showSweep = [this](Sweep sweep) {
        sweep_ = std::move(sweep);
        Q_EMIT sweepChanged();
        reloadRuns();
    };
    const SweepOptions options{
        .start = settings_,
        .metric = metric(),
        .budget = budget,
        .onView = training_.channel<RunView>(std::bind_front(&Tuner::showLive, this)),
        .onTrial = training_.channel<Sweep>(showSweep)};
    training_.start(
        [bench = workbench_, options](Job& job) { return autoTune(*bench, options, job); },
        showSweep);
    setState(State::Sweeping);
    showSweep({});
}

void Tuner::showLive(RunView view) {
    live_ = std::move(view);
    Q_EMIT liveChanged();
}

void Tuner::setState(State state) {
    state_ = state;
    Q_EMIT stateChanged();
}

void Tuner::setMetric(RunMetric metric) {
    stored_.metric = metric;
    editRuns([=](Library& library) { RunStore(library).setMetric(metric); });
}

void Tuner::remove(std::vector<RunId> runs) {
    editRuns([runs = std::move(runs)](Library& library) {
        for (const RunId run : runs) {
            RunStore(library).remove(run);
        }
    });
}

void Tuner::apply(const Run& run) {
    session_->changeModel(
        [run](Collection& collection, Job& job) { applyRun(collection, run, job); });
}

void Tuner::undo() {
    if (const std::optional<ModelId> previous = stored_.previous) {
        session_->changeModel([model = *previous](Collection& collection, Job& job) {
            adoptModel(collection, model, job);
        });
    }
}

void Tuner::editRuns(const std::function<void(Library&)>& edit) {
    // A read that began before the edit would show it undone.
    bookkeeping_.stop();
    session_->store([edit](Collection& collection, Job&) { edit(*collection.library()); },
                    [self = QPointer(this)] {
                        if (self) {
                            self->reloadRuns();
                        }
                    });
}

void Tuner::reloadRuns() {
    bookkeeping_.start(
        [collection = session_->collection()](Job&) {
            const auto library = collection->library();
            const RunStore store(*library);
            return StoredRuns{store.all(), store.metric(),
                              library->models().holderOf(Role::Previous),
                              collection->previousRecognition()};
        },
        [this](StoredRuns stored) {
            stored_ = std::move(stored);
            Q_EMIT runsChanged();
        });
}

} // namespace semblance::ui
