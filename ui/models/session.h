#pragma once

#include "core/collection/collection_state.h"
#include "core/settings/recognition.h"
#include "ui/async/task.h"
#include "ui/async/write_queue.h"

#include <QTimer>

namespace semblance {
struct IndexReport;
struct LiveIndexing;
} // namespace semblance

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
/// also as the folders change, and holds the Catalogue and Snapshot that every page shows.
class Session : public QObject {
    Q_OBJECT

public:
    enum class State : std::uint8_t { Working, Ready, Stopped, Failed, Damaged };
    using Change = std::function<void(Collection&, Job&)>;

    explicit Session(FolderChoice choice);
    ~Session() override;

    [[nodiscard]] const FolderChoice& choice() const { return choice_; }
    /// The one that it was opened by.
    [[nodiscard]] const std::filesystem::path& folder() const { return choice_.folder; }
    /// Null until the library is open.
    [[nodiscard]] const std::shared_ptr<Collection>& collection() const { return collection_; }
    [[nodiscard]] const CollectionState& shown() const { return shown_; }
    /// Never null.
    [[nodiscard]] const std::shared_ptr<const Catalogue>& catalogue() const {
        return shown_.catalogue;
    }
    /// Null until there is a model.
    [[nodiscard]] const std::shared_ptr<const Snapshot>& snapshot() const {
        return shown_.snapshot;
    }

    /// How many photos and videos the library has. A Live Photo is one photo.
    [[nodiscard]] std::int64_t itemCount() const { return photoCount_ + videoCount_; }
    /// The same in words, such as "12 photos and 1 video".
    [[nodiscard]] QString countText() const;
    /// The same for some of them.
    [[nodiscard]] QString countText(std::span<const PhotoId> photos) const;
    [[nodiscard]] bool hasVideos() const { return videoCount_ > 0; }

    [[nodiscard]] State state() const { return state_; }
    /// Of the work under way.
    [[nodiscard]] const Progress& progress() const { return progress_; }
    [[nodiscard]] const QString& failure() const { return failure_; }
    /// Whether it has failed because new photos need a network that has not been downloaded.
    [[nodiscard]] bool awaitsDownload() const { return state_ == State::Failed && lacksNetwork_; }

    /// Looks at every file, unless it is at work already.
    void update();
    /// Does what the state calls for: goes on, tries again, or asks for a rebuild.
    void resume();
    void retrySkipped();

    /// Stores a person's edit, whatever else happens, and then calls `done`.
    void store(Change edit, std::function<void()> done = {});
    /// The same for an edit to which photos there are. Work under way takes it in, and goes on.
    void storeAndUpdate(Change edit);

    /// Gives the collection another model by `change`, which has to be safe to run again. It is
    /// seen through until it succeeds or another takes its place.
    void changeModel(Change change);
    /// What has been asked for, whether or not it is ready.
    [[nodiscard]] Recognition recognition() const { return recognition_; }

    /// Works towards it, also after a restart. Weights that it lacks come from the folder
    /// `weights`, or else are downloaded.
    void setRecognition(Recognition recognition,
                        const std::optional<std::filesystem::path>& weights = std::nullopt);
    /// Gets the networks that the library uses already, and changes no setting.
    void downloadWeights();

    /// Trains the model that its recognition now comes with, and downloads nothing.
    void trainTree();

    /// The networks take these photos first.
    void setPhotosInView(std::vector<PhotoId> photos);

    void stop();

Q_SIGNALS:
    void opened();
    /// It takes a new session, since nothing may have the library open.
    void reopenRequested(bool rebuild);
    void catalogueChanged();
    void snapshotChanged();
    void embeddingsChanged();
    /// The cache has more colour layouts, or other results that no model is made of.
    void resultsAdded();
    /// It has pictures again that it had lost.
    void picturesRecovered();
    void picksChanged();
    /// The reading of words in photos has been turned on or off.
    void writingSwitched();
    void recognitionChanged();
    void recognitionChosen(semblance::Recognition recognition);
    /// Also when only progress() has changed.
    void stateChanged();
    void message(const QString& text);

private:
    /// A change of model that has yet to succeed.
    struct ModelChange {
        Change run;
        /// Stopped or Failed, if it waits to be resumed.
        std::optional<State> halted;
        QString failure;
    };

    void open();
    /// Starts `work` in place of any under way, and tells damage from other failures.
    template <typename Work, typename Done>
    void start(Work work, Done done);
    void pursueGoal(Change setGoal);
    void catchUp();
    void comeToRest(const IndexReport& report);
    void halt(State state, const QString& failure);
    void takePublished();
    void countPhotos();
    void backUpSoon();
    void setState(State state);
    void showRecognition(Recognition recognition);

    FolderChoice choice_;
    std::shared_ptr<Collection> collection_;
    CollectionState shown_;
    std::int64_t photoCount_ = 0;
    std::int64_t videoCount_ = 0;
    State state_ = State::Working;
    Progress progress_;
    QString failure_;
    std::optional<ModelChange> modelChange_;
    Recognition recognition_ = Recognition::None;
    bool lacksNetwork_ = false;
    bool retrySkipped_ = false;
    bool lookEverywhere_ = false;
    /// Only work_ touches it.
    std::shared_ptr<LiveIndexing> live_;
    /// Opening, updating and waiting for changes, in turn.
    Task work_;
    Task warming_;
    WriteQueue edits_;
    QTimer backupDelay_;
};

} // namespace semblance::ui
