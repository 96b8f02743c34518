#include "ui/models/session.h"

#include "core/base/error.h"
#include "core/catalog/libraries.h"
#include "core/media/sample_photos.h"
#include "ui/async/background.h"

#include <QPointer>

namespace semblance::ui {

Session::Session(FolderChoice choice) : choice_(std::move(choice)) {
    connect(&work_, &Task::progressed, this, [this](const Progress& progress) {
        progress_ = progress;
        Q_EMIT stateChanged();
    });
    connect(&work_, &Task::failed, this, [this](const QString& message) {
        failure_ = message;
        setState(state_ == State::Damaged ? State::Damaged : State::Failed);
    });
    open();
}

Session::~Session() {
    // Closing the library writes to the disk.
    inBackground([collection = std::move(collection_), snapshot = std::move(snapshot_),
                  watch = std::move(watch_)] {});
}

template <typename Work, typename Done>
void Session::start(Work work, Done done) {
    watching_.stop();
    setState(State::Working);
    work_.start(
        [work = std::move(work),
         note = work_.channel<State>([this](State state) { state_ = state; })](Job& job) {
            try {
                return work(job);
            } catch (const DamagedLibrary&) {
                note(State::Damaged);
                throw;
            }
        },
        done);
}

void Session::open() {
    const Collection::Listener listener = [self = QPointer(this)] {
        onWindowThread([self] {
            if (self) {
                self->takePublished();
            }
        });
    };
    start(
        [choice = choice_, listener](Job& job) {
            if (choice.sample) {
                makeSamplePhotos(samplePhotographs, choice.folder, job);
            }
            if (choice.rebuild) {
                rebuildLibrary(choice.folder, choice.library, job);
            }
            job.begin("Opening the library");
            return std::make_shared<Collection>(choice.folder, choice.library, listener);
        },
        [this](std::shared_ptr<Collection> collection) {
            collection_ = std::move(collection);
            choice_.folder = collection_->folder();
            watch_ = std::make_shared<FolderWatch>(choice_.folder);
            Q_EMIT opened();
            change({});
        });
    choice_.rebuild = false;
}

void Session::update() {
    if (state_ == State::Working) {
        return;
    }
    if (collection_) {
        change({});
    } else {
        open();
    }
}

void Session::resume() {
    if (state_ == State::Damaged) {
        Q_EMIT rebuildRequested();
    } else if (const auto again = unfinished_) {
        again();
    } else {
        update();
    }
}

void Session::retrySkipped() {
    change({}, {.retrySkipped = true});
}

void Session::retrain(Settings settings, Change prepare) {
    change(prepare, {.settings = settings});
    unfinished_ = [this, settings = std::move(settings), prepare = std::move(prepare)] {
        retrain(settings, prepare);
    };
}

void Session::change(Change work, IndexOptions options) {
    unfinished_ = {};
    options.storedWillDo = !options.retrySkipped && !options.settings;
    start(
        [collection = collection_, work = std::move(work), options](Job& job) {
            if (work) {
                work(*collection, job);
            }
            return indexCollection(*collection, options, job);
        },
        [this](const IndexReport& report) {
            unfinished_ = {};
            setState(report.offline ? State::Offline : State::Ready);
            watch();
        });
}

void Session::watch() {
    watching_.start([watch = watch_, catalog = collection_->catalog()](
                        Job& job) { watch->awaitChange(*catalog, job); },
                    [this] { update(); });
}

void Session::stop() {
    work_.stop();
    watching_.stop();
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
