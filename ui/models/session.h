#pragma once

#include "core/indexing/folder_watch.h"
#include "core/indexing/indexing.h"
#include "ui/async/task.h"

namespace semblance::ui {

/// Where a session's photos come from.
struct FolderChoice {
    std::filesystem::path folder;
    std::optional<std::filesystem::path> library;
    /// The folder is that of the sample photos, which may have to be made first.
    bool sample = false;
    /// Its library is made anew first.
    bool rebuild = false;
};

/// The window's side of one open Collection: it keeps the library up to date in the background,
/// also as the folder changes, and holds the Catalog and Snapshot that every page shows.
class Session : public QObject {
    Q_OBJECT

public:
    enum class State : std::uint8_t { Working, Ready, Stopped, Offline, Failed, Damaged };

    using Change = std::function<void(Collection&, Job&)>;

    explicit Session(FolderChoice choice);
    ~Session() override;

    [[nodiscard]] const FolderChoice& choice() const { return choice_; }
    [[nodiscard]] const std::filesystem::path& folder() const { return choice_.folder; }
    /// Null until the library is open.
    [[nodiscard]] const std::shared_ptr<Collection>& collection() const { return collection_; }
    /// Never null.
    [[nodiscard]] const std::shared_ptr<const Catalog>& catalog() const { return catalog_; }
    /// Null until there is a model.
    [[nodiscard]] const std::shared_ptr<const Snapshot>& snapshot() const { return snapshot_; }

    [[nodiscard]] State state() const { return state_; }
    /// Of the work under way.
    [[nodiscard]] const Progress& progress() const { return progress_; }
    [[nodiscard]] const QString& failure() const { return failure_; }

    /// Looks for changes in the folder, unless it is at work already.
    void update();
    /// Does what the state calls for: goes on, tries again, or asks for a rebuild.
    void resume();
    void retrySkipped();
    /// Runs other work that changes the library, in place of any under way, and then updates.
    void change(Change work, IndexOptions options = {});
    /// Learns anew with these settings, after `prepare`. Going on after a stop or a failure tries
    /// the
    /// same again.
    void retrain(Settings settings, Change prepare = {});
    void stop();

Q_SIGNALS:
    void opened();
    /// It takes a new session, since nothing may have the library open.
    void rebuildRequested();
    void catalogChanged();
    void snapshotChanged();
    /// Also when only progress() has changed.
    void stateChanged();

private:
    void open();
    /// Starts `work`, which is the session's one piece of work, and tells damage from other
    /// failures.
    template <typename Work, typename Done>
    void start(Work work, Done done);
    void watch();
    void takePublished();
    void setState(State state);

    FolderChoice choice_;
    std::shared_ptr<Collection> collection_;
    std::shared_ptr<const Catalog> catalog_ = std::make_shared<Catalog>();
    std::shared_ptr<const Snapshot> snapshot_;
    State state_ = State::Working;
    Progress progress_;
    QString failure_;
    /// A retrain() that has yet to succeed.
    std::function<void()> unfinished_;
    std::shared_ptr<FolderWatch> watch_;
    Task work_;
    Task watching_;
};

} // namespace semblance::ui
