#include "ui/bridge/session.h"

#include "core/collection/indexing.h"
#include "core/image/sample_photos.h"
#include "ui/bridge/background.h"

#include <QPointer>

namespace semblance::ui {

Session::Session(FolderChoice choice) : choice_(std::move(choice)) {
    connect(&work_, &Task::progressed, this, [this](const Progress& progress) {
        progress_ = progress;
        Q_EMIT stateChanged();
    });
    connect(&work_, &Task::failed, this, [this](const QString& message) {
        failure_ = message;
        setState(State::Failed);
    });
    open();
}

Session::~Session() {
    // Closing the library writes to the disk.
    inBackground([collection = std::move(collection_), snapshot = std::move(snapshot_)] {});
}

void Session::open() {
    const Collection::Listener listener = [self = QPointer(this)] {
        onWindowThread([self] {
            if (self) {
                self->takePublished();
            }
        });
    };
    setState(State::Working);
    work_.start(
        [choice = choice_, listener](Job& job) {
            if (choice.sample) {
                makeSamplePhotos(samplePhotographs, choice.folder, job);
            }
            job.begin("Opening the library");
            return std::make_shared<Collection>(choice.folder, choice.library, listener);
        },
        [this](std::shared_ptr<Collection> collection) {
            collection_ = std::move(collection);
            choice_.folder = collection_->folder();
            Q_EMIT opened();
            update();
        });
}

void Session::update() {
    if (collection_) {
        change({});
    } else {
        open();
    }
}

void Session::change(std::function<void(Collection&, Job&)> work) {
    setState(State::Working);
    work_.start(
        [collection = collection_, work = std::move(work)](Job& job) {
            if (work) {
                work(*collection, job);
            }
            return indexCollection(*collection, {.storedWillDo = true}, job);
        },
        [this](const IndexReport& report) {
            setState(report.offline ? State::Offline : State::Ready);
        });
}

void Session::stop() {
    work_.stop();
    setState(State::Stopped);
}

void Session::takePublished() {
    // The snapshot first: a catalog that is read after it knows all of its photos.
    auto snapshot = collection_->snapshot();
    const bool newSnapshot = std::exchange(snapshot_, snapshot) != snapshot;
    if (auto catalog = collection_->catalog(); std::exchange(catalog_, catalog) != catalog) {
        Q_EMIT catalogChanged();
    }
    if (newSnapshot) {
        Q_EMIT snapshotChanged();
    }
}

void Session::setState(State state) {
    state_ = state;
    progress_ = {};
    Q_EMIT stateChanged();
}

} // namespace semblance::ui
