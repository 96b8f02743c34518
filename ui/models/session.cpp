#include "ui/models/session.h"

#include "core/analysers/network_needed.h"
#include "core/base/translate.h"
#include "core/collection/collection.h"
#include "core/collection/libraries.h"
#include "core/indexing/indexing.h"
#include "core/indexing/live_indexing.h"
#include "core/indexing/sample_library.h"
#include "core/query/search.h"
#include "core/store/backup.h"
#include "ui/async/background.h"
#include "ui/async/sentence.h"
#include "ui/models/counted.h"
#include "ui/models/sample_photos.h"

#include <QPointer>

namespace semblance::ui {

namespace {

struct OpenedLibrary {
    std::shared_ptr<Collection> collection;
    Recognition recognition = Recognition::None;
    bool hasGoal = false;
};

} // namespace

Session::Session(FolderChoice choice) : choice_(std::move(choice)) {
    connect(&work_, &Task::progressed, this, [this](const Progress& progress) {
        progress_ = progress;
        Q_EMIT stateChanged();
    });
    connect(&work_, &Task::failed, this, std::bind_front(&Session::halt, this, State::Failed));
    connect(&work_, &Task::noticed, this, &Session::message);
    connect(&warming_, &Task::failed, this, &Session::message);
    connect(&edits_, &WriteQueue::failed, this, &Session::message);
    // A run of edits is backed up once.
    backupDelay_.setSingleShot(true);
    backupDelay_.setInterval(std::chrono::seconds(2));
    connect(&backupDelay_, &QTimer::timeout, this, [this] {
        edits_.add([collection = collection_] { backUpEdits(*collection->library()); });
    });
    open();
}

void Session::backUpSoon() {
    if (!backupDelay_.isActive() && collection_->library()->isWritable()) {
        backupDelay_.start();
    }
}

Session::~Session() {
    // Closing the library writes to the disk.
    inBackground([collection = std::move(collection_), shown = std::move(shown_),
                  live = std::move(live_)] {});
}

template <typename Work, typename Done>
void Session::start(Work work, Done done) {
    lacksNetwork_ = false;
    setState(State::Working);
    const auto onDamage =
        work_.channel<QString>(std::bind_front(&Session::halt, this, State::Damaged));
    const auto onNetworkNeeded = work_.channel<QString>([this](const QString& failure) {
        lacksNetwork_ = true;
        halt(State::Failed, failure);
    });
    work_.start(
        [work = std::move(work), onDamage, onNetworkNeeded](Job& job) {
            try {
                return work(job);
            } catch (const DamagedLibrary& damage) {
                onDamage(asSentence(damage.what()));
                throw;
            } catch (const NetworkNeeded&) {
                onNetworkNeeded(tr("The new photos are waiting for recognition to be downloaded."));
                throw;
            }
        },
        done);
}

void Session::open() {
    const Collection::Listener onPublished = [self = QPointer(this)] {
        onWindowThread([self] {
            if (self) {
                self->takePublished();
            }
        });
    };
    // Every page reads the catalogue too. Damage in the cache is left for an update to mend.
    const Database::DamageListener onDamage = [self =
                                                   QPointer(this)](const DamagedLibrary& damage) {
        onWindowThread([self, cause = asSentence(damage.what())] {
            if (self) {
                self->halt(State::Damaged, cause);
            }
        });
    };
    start(
        [choice = choice_, onPublished, onDamage](Job& job) {
            if (choice.sample) {
                unpackSamplePhotos(choice.folder, job);
            }
            if (choice.rebuild) {
                rebuildLibrary(choice.folder, choice.library, job);
            }
            job.begin(translate("Opening the library"));
            auto collection =
                std::make_shared<Collection>(choice.folder, choice.library, job, onPublished);
            collection->library()->catalogue().setDamageListener(onDamage);
            setUpIfSample(*collection);
            const std::optional<Settings> goal = collection->goal();
            return OpenedLibrary{collection, recognitionOf(goal.value_or(collection->settings())),
                                 goal.has_value()};
        },
        [this](OpenedLibrary library) {
            collection_ = std::move(library.collection);
            choice_.folder = collection_->folder();
            live_ = std::make_shared<LiveIndexing>();
            if (library.hasGoal) {
                modelChange_ = {[live = live_](Collection& collection, Job& job) {
                    indexCollection(collection,
                                    {.pursuesGoal = true, .storedWillDo = true, .live = live.get()},
                                    job);
                }};
            }
            showRecognition(library.recognition);
            Q_EMIT opened();
            takePublished();
            catchUp();
        });
    choice_.rebuild = false;
}

void Session::update() {
    if (state_ == State::Working || state_ == State::Damaged) {
        return;
    }
    lookEverywhere_ = true;
    collection_ ? catchUp() : open();
}

void Session::resume() {
    if (state_ == State::Damaged ||
        (state_ == State::Failed && collection_ && !collection_->library()->isWritable())) {
        Q_EMIT reopenRequested(state_ == State::Damaged);
        return;
    }
    if (modelChange_) {
        modelChange_->halted.reset();
    }
    update();
}

void Session::retrySkipped() {
    retrySkipped_ = true;
    catchUp();
}

void Session::store(Change edit, std::function<void()> done) {
    if (!collection_) {
        Q_EMIT message(tr("The library is not open yet."));
        return;
    }
    edits_.add(
        [collection = collection_, edit = std::move(edit), self = QPointer(this)] {
            Job job({}, [self](const std::string& notice) {
                onWindowThread([self, notice] {
                    if (self) {
                        Q_EMIT self->message(QString::fromStdString(notice));
                    }
                });
            });
            edit(*collection, job);
        },
        [this, done = std::move(done)] {
            backUpSoon();
            if (done) {
                done();
            }
        });
}

void Session::storeAndUpdate(Change edit) {
    store(std::move(edit), [this] { catchUp(); });
}

void Session::changeModel(Change change) {
    if (modelChange_ && !modelChange_->halted) {
        Q_EMIT message(tr("This replaces the change of model that was under way."));
    }
    modelChange_ = {std::move(change)};
    catchUp();
}

void Session::setRecognition(Recognition recognition,
                             const std::optional<std::filesystem::path>& weights) {
    pursueGoal([=](Collection& collection, Job& job) {
        askForRecognition(collection, recognition, weights, job);
    });
    showRecognition(recognition);
    Q_EMIT recognitionChosen(recognition);
}

void Session::downloadWeights() {
    pursueGoal(askForWeights);
}

void Session::pursueGoal(Change setGoal) {
    changeModel([setGoal = std::move(setGoal), live = live_](Collection& collection, Job& job) {
        setGoal(collection, job);
        indexCollection(collection, {.pursuesGoal = true, .live = live.get()}, job);
    });
}

void Session::trainTree() {
    changeModel([live = live_](Collection& collection, Job& job) {
        const Settings before = collection.settings();
        indexCollection(
            collection,
            {.settings = withRecognition(before, recognitionOf(before)), .live = live.get()}, job);
    });
}

void Session::showRecognition(Recognition recognition) {
    if (std::exchange(recognition_, recognition) != recognition) {
        Q_EMIT recognitionChanged();
    }
}

void Session::setPhotosInView(std::vector<PhotoId> photos) {
    if (live_) {
        live_->inView.set(std::move(photos));
    }
}

void Session::catchUp() {
    if (state_ == State::Damaged) {
        Q_EMIT message(tr("The library is damaged. Please rebuild it first."));
        return;
    }
    const Change change = modelChange_ && !modelChange_->halted ? modelChange_->run : Change();
    start(
        [collection = collection_, live = live_, change, retry = retrySkipped_,
         everywhere = lookEverywhere_](Job& job) {
            if (everywhere) {
                live->watch.suspectEverything();
            }
            if (change) {
                change(*collection, job);
            }
            return indexCollection(
                *collection, {.storedWillDo = !retry, .retrySkipped = retry, .live = live.get()},
                job);
        },
        std::bind_front(&Session::comeToRest, this));
}

void Session::comeToRest(const IndexReport& report) {
    retrySkipped_ = lookEverywhere_ = false;
    if (modelChange_ && !modelChange_->halted) {
        modelChange_.reset();
    }
    if (const CollectionState state = collection_->state(); !modelChange_ && state.snapshot) {
        showRecognition(state.embeddings ? Recognition::ObjectsAndText
                                         : recognitionOf(*state.snapshot->settings));
    }
    if (report.unwritable) {
        halt(State::Failed, tr("The library can be searched, but not updated: %1")
                                .arg(QString::fromStdString(*report.unwritable)));
        return;
    }
    failure_ = modelChange_ ? modelChange_->failure : QString();
    setState(modelChange_ ? modelChange_->halted.value_or(State::Ready) : State::Ready);
    work_.start([collection = collection_,
                 live = live_](Job& job) { live->watch.awaitChange(*collection, job); },
                [this] { catchUp(); });
}

void Session::stop() {
    halt(State::Stopped, {});
}

void Session::halt(State state, const QString& failure) {
    work_.stop();
    if (state_ == State::Damaged) {
        return;
    }
    if (modelChange_ && !modelChange_->halted) {
        modelChange_->halted = state;
        modelChange_->failure = failure;
        // A download that fails must not leave a new library without any model.
        if (state == State::Failed && collection_ && !collection_->snapshot()) {
            Q_EMIT message(failure);
            catchUp();
            return;
        }
    }
    failure_ = failure;
    setState(state);
}

void Session::takePublished() {
    if (!collection_) {
        return;
    }
    const CollectionState before = std::exchange(shown_, collection_->state());
    if (before.catalogue != shown_.catalogue) {
        countPhotos();
        Q_EMIT catalogueChanged();
    }
    if (before.picks != shown_.picks) {
        backUpSoon();
        Q_EMIT picksChanged();
    }
    if (before.analyses != shown_.analyses) {
        Q_EMIT resultsAdded();
    }
    if (before.recoveries != shown_.recoveries) {
        Q_EMIT picturesRecovered();
    }
    if (before.writing != shown_.writing) {
        Q_EMIT writingSwitched();
    }
    if (before.embeddings != shown_.embeddings ||
        before.keyframeEmbeddings != shown_.keyframeEmbeddings) {
        Q_EMIT embeddingsChanged();
    }
    if (before.snapshot != shown_.snapshot) {
        warming_.start([snapshot = shown_.snapshot](Job&) { prepareSearch(*snapshot); }, [] {});
        Q_EMIT snapshotChanged();
    }
}

void Session::countPhotos() {
    photoCount_ = videoCount_ = 0;
    for (const Photo& photo : shown_.catalogue->photos) {
        if (!shown_.catalogue->pairs.isLiveVideo(photo)) {
            ++(photo.isVideo() ? videoCount_ : photoCount_);
        }
    }
}

QString Session::countText() const {
    return photosAndVideosText(photoCount_, videoCount_);
}

QString Session::countText(std::span<const PhotoId> photos) const {
    const auto videos = std::ranges::count_if(photos, [this](PhotoId id) {
        const Photo* photo = hasVideos() ? catalogue()->find(id) : nullptr;
        return photo != nullptr && photo->isVideo();
    });
    return photosAndVideosText(std::ssize(photos) - videos, videos);
}

void Session::setState(State state) {
    state_ = state;
    progress_ = {};
    Q_EMIT stateChanged();
}

} // namespace semblance::ui
