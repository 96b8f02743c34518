#pragma once

#include "core/lab/tuning/auto_tune.h"
#include "ui/models/session.h"

namespace semblance::ui {

/// The window's side of tuning: the settings on the form, the run under way, and the stored runs.
class Tuner : public QObject {
    Q_OBJECT

public:
    enum class State : std::uint8_t { Idle, Running, Paused, Sweeping };

    explicit Tuner(Session& session);

    /// Loads the runs and readies the words, once there is a model. Nothing is done before this.
    void wake();

    [[nodiscard]] const Settings& settings() const { return settings_; }
    /// Starts a run with them in place of any under way. Throws UsageError and changes nothing if
    /// they do not go together.
    void setSettings(const Settings& settings);
    /// Puts them on the form without a run.
    void showSettings(const Settings& settings);

    [[nodiscard]] State state() const { return state_; }
    /// Goes on if paused, and else starts from the beginning.
    void run();
    void pause();
    void step();
    void stop();
    void sweep(std::chrono::seconds budget);

    /// The run under way, or else the last one.
    [[nodiscard]] const std::optional<RunView>& live() const { return live_; }
    [[nodiscard]] const Sweep& lastSweep() const { return sweep_; }

    /// Oldest first.
    [[nodiscard]] const std::vector<Run>& runs() const { return stored_.runs; }
    [[nodiscard]] RunMetric metric() const { return stored_.metric; }
    [[nodiscard]] bool canUndo() const { return stored_.previous.has_value(); }
    [[nodiscard]] std::optional<Recognition> recognitionAfterUndo() const {
        return stored_.previousRecognition;
    }
    void setMetric(RunMetric metric);
    void remove(std::vector<RunId> runs);
    void apply(const Run& run);
    void undo();

Q_SIGNALS:
    void settingsChanged();
    void stateChanged();
    void progressed(const semblance::Progress& progress);
    void liveChanged();
    void sweepChanged();
    void runsChanged();
    void descriptorChanged();
    void failed(const QString& message);

private:
    struct StoredRuns {
        std::vector<Run> runs;
        RunMetric metric = RunMetric::Kin;
        /// The model that undo brings back.
        std::optional<ModelId> previous;
        std::optional<Recognition> previousRecognition;
    };

    void start();
    void showLive(RunView view);
    void setState(State state);
    void onSnapshotChanged();
    /// Stores a change, and then reads all the runs again.
    void editRuns(const std::function<void(Library&)>& edit);
    void reloadRuns();

    Session* session_;
    bool awake_ = false;
    /// The collection's model when it was last seen.
    ModelId model_ = 0;
    DescriptorKind descriptor_ = DescriptorKind::Scattering;
    std::shared_ptr<Workbench> workbench_;
    Settings settings_;
    State state_ = State::Idle;
    std::optional<RunView> live_;
    Sweep sweep_;
    StoredRuns stored_;

    /// The only one that touches the workbench.
    Task training_;
    Task bookkeeping_;
};

} // namespace semblance::ui
