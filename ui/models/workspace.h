#pragma once

#include "ui/models/photo_list.h"
#include "ui/models/picks_model.h"
#include "ui/models/preferences.h"
#include "ui/models/search_state.h"
#include "ui/models/session.h"
#include "ui/models/thumbnails.h"
#include "ui/models/topics_model.h"

namespace semblance::ui {

/// All that the pages of one open library share. Pages know nothing of each other; they ask for one
/// another through these signals.
class Workspace : public QObject {
    Q_OBJECT

public:
    Workspace(Preferences& preferences, FolderChoice choice)
        : preferences(&preferences),
          session(std::move(choice)),
          thumbnails(session),
          search(session),
          topics(session),
          picks(session) {
        connect(&picks, &PicksModel::message, this, &Workspace::message);
        connect(&search, &SearchState::failed, this, &Workspace::message);
        connect(&topics, &TopicsModel::failed, this, &Workspace::message);
        connect(&session, &Session::message, this, &Workspace::message);
        connect(&thumbnails, &Thumbnails::failed, this, &Workspace::message);
        connect(&topics, &TopicsModel::namesChanged, this,
                [this] { search.setTopicNames(topics.names()); });
        reportFailuresOf(exporting);
        reportFailuresOf(takingFrames_);
    }

    /// These go by what the tiles show, which for a video may be another frame than its cover.
    void findSimilar(const PhotoList& photos);
    void judge(const PhotoList& photos, bool liked);
    /// Begins a search by a frame that a player has shown.
    void searchByFrame(const QImage& frame);

    void addFolder(const std::filesystem::path& folder);
    /// Tells the person if it is not.
    [[nodiscard]] bool isFreeToExport();
    void exportCatalogue(const std::filesystem::path& file);
    void importCatalogue(const std::filesystem::path& file);
    /// Writes a file that the person asked for, unless it lies in a photo folder.
    void save(const std::filesystem::path& file, std::function<Bytes()> content);

    void reportFailuresOf(const Task& task) const {
        connect(&task, &Task::failed, this, &Workspace::message);
        connect(&task, &Task::noticed, this, &Workspace::message);
    }

    void showRun(std::shared_ptr<const Snapshot> sample) {
        run = std::move(sample);
        Q_EMIT runChanged();
    }

    Preferences* preferences;
    Session session;
    Thumbnails thumbnails;
    SearchState search;
    TopicsModel topics;
    PicksModel picks;
    /// Copying and exporting, which the status bar shows and can stop.
    Task exporting;
    /// Sampled photos under the run on the Tune page; null if that is the model in use.
    std::shared_ptr<const Snapshot> run;

Q_SIGNALS:
    void message(const QString& text);
    void photosRequested();
    void searchFieldRequested();
    void filterMenuRequested();
    void photoChosen(semblance::PhotoId photo);
    void runChanged();
    void topicRequested(semblance::TopicId topic);
    /// The faces of the one with that PersonId.
    void personRequested(std::int64_t person);
    void viewerRequested(const semblance::ui::SharedPhotoList& photos, int position);
    void slideshowRequested(const semblance::ui::SharedPhotoList& photos, int position);
    /// Two to four, side by side.
    void comparisonRequested(const semblance::ui::SharedPhotoList& photos);
    /// The viewer has closed at this one of the photos.
    void viewed(const semblance::ui::SharedPhotoList& photos, int position);
    void pictureDialogRequested();
    void recognitionDialogRequested();
    /// For one to add to the library.
    void folderDialogRequested();
    void writingDialogRequested();

private:
    void withExamplesOf(const PhotoList& photos,
                        const std::function<void(std::vector<Example>)>& use);

    Task takingFrames_;
};

} // namespace semblance::ui
