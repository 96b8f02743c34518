#include "core/indexing/update.h"

#include "core/base/translate.h"
#include "core/collection/cache_stamps.h"
#include "core/collection/collection.h"
#include "core/indexing/analysis.h"
#include "core/indexing/encoding.h"
#include "core/indexing/face_switch.h"
#include "core/indexing/keyframes.h"
#include "core/indexing/live_indexing.h"
#include "core/indexing/next_model.h"
#include "core/indexing/observation.h"
#include "core/indexing/sample_library.h"
#include "core/indexing/update_files.h"
#include "core/networks/weights.h"

#include <future>

namespace semblance {
namespace {

class Update {
public:
    Update(Collection& collection, Goal goal, const IndexOptions& options, IndexReport& report)
        : collection_(&collection),
          library_(collection.library().get()),
          goal_(std::move(goal)),
          live_(options.live),
          retrySkipped_(options.retrySkipped),
          report_(&report) {}

    void run(Job& job) {
        do {
            tookInFiles_ = false;
        } while (!takeSteps(planned(false, job), job) || tookInFiles_ ||
                 library_->wasMendedSinceNoted());
        publishEmbeddings();
        publishPeople(job);
    }

private:
    /// Reads the files, and plans from there.
    std::vector<Step> planned(bool isBesideStep, Job& job) {
        library_->mendCacheIfDamaged(job);
        library_->noteMends();
        library_->folders().settle();
        collection_->loadCatalogue();
        if (goal_.need == Need::Search || goal_.need == Need::Snapshot) {
            collection_->loadModel(library_->models().holderOf(Role::Current));
        }
        publishEmbeddings();
        const auto before = collection_->catalogue();
        report_->decoded += updateFiles(*collection_,
                                        {.retrySkipped = std::exchange(retrySkipped_, false),
                                         .keepsPictures = isBesideStep,
                                         .live = live_},
                                        job);
        report_->offline = collection_->catalogue()->isHomeOffline();
        goal_.switchedOn = collection_->switchedOn();
        if (goal_.need == Need::Files) {
            return {};
        }
        supplySampleResults(*collection_);
        seen_ = observe(*collection_, *before, goal_);
        return plan(seen_.state, goal_);
    }

    /// Returns false if the plan no longer fits, as when the files have changed under it.
    bool takeSteps(std::span<const Step> steps, Job& job) {
        return std::ranges::all_of(steps, [&](const Step& step) { return take(step, job); });
    }

    bool take(const Step& step, Job& job) {
        switch (step.kind) {
        case Step::Kind::Download:
            whileTakingInFiles([&] { step.analysers.front()->network().obtain({}, job); }, job);
            return !tookInFiles_;
        case Step::Kind::Analyse:
            return runAnalysers(step, job);
        case Step::Kind::Encode:
            encodeWithCurrentModel(*collection_, job);
            return !bringsNewSubject();
        case Step::Kind::Train:
            train(step, job);
            break;
        case Step::Kind::ChangeEmbedding:
            changeEmbedding(*library_, step.settings);
            break;
        case Step::Kind::Adopt:
            makeCurrent(
                *collection_,
                library_->models().load(library_->models().holderOf(Role::Next).value_or(0)),
                std::exchange(wordMaps_, {}), job);
            report_->trained = true;
            return !tookInFiles_;
        case Step::Kind::KeepSettings:
            collection_->setSettings(step.settings);
            break;
        case Step::Kind::TakeInKeyframes:
            return takeInKeyframes(*collection_, optionsFor({}, job), job);
        }
        return true;
    }

    /// Only their words show that, and the plan was made before those were known.
    [[nodiscard]] bool bringsNewSubject() const {
        const std::optional<ModelState>& planned = seen_.state.current;
        return goal_.need != Need::Search && planned && !planned->isOutgrown &&
               !planned->isEncoded && currentModelLacksSubject(*collection_);
    }

    [[nodiscard]] AnalysisOptions optionsFor(const Analysers& analysers, const Job& job) {
        AnalysisOptions options;
        if (live_ != nullptr) {
            options.inView = &live_->inView;
            options.interval = std::min(options.interval, live_->watch.options().glance);
            options.givesWay = [this, analysers, &job] {
                publishEmbeddings();
                if (Clock::now() > nextPublishing_) {
                    publishSwitched(analysers, job);
                }
                return hasNews(job);
            };
        } else if (std::ranges::any_of(
                       analysers, [](const Analyser* one) { return !one->switchName.empty(); })) {
            options.givesWay = [this] { return isSwitched(); };
        }
        return options;
    }

    bool runAnalysers(const Step& step, Job& job) {
        const auto catalogue = collection_->catalogue();
        std::vector<PhotoKey> photos;
        for (const Analyser* analyser : step.analysers) {
            std::ranges::copy(seen_.unfinished[analyser], std::back_inserter(photos));
        }
        AnalysisOptions options = optionsFor(step.analysers, job);
        options.catalogue = catalogue.get();
        options.most = step.most.value_or(options.most);
        AnalysisReport done;
        try {
            done = analyse(*library_, step.analysers, photos, job, options);
        } catch (const Cancelled&) {
            publishEmbeddings();
            dropUnwantedFaces(*collection_);
            collection_->count(&CollectionState::analyses);
            throw;
        }
        publishEmbeddings();
        if (!step.analysers.front()->feedsModel) {
            collection_->count(&CollectionState::analyses);
        }
        for (const Analyser* analyser : done.isComplete ? step.analysers : Analysers()) {
            stampResults(*library_, *catalogue, analyser->kind);
        }
        if (std::ranges::count(step.analysers, &faceAnalyser) > 0) {
            publishPeople(job);
        }
        if (!done.problems.empty()) {
            job.notify(translateCount("{} photo(s) will be looked at another time, such as {}",
                                      std::ssize(done.problems), *done.problems.begin()));
        }
        return !done.gaveWay;
    }

    void train(const Step& step, Job& job) {
        const auto trainedOn = collection_->catalogue();
        whileTakingInFiles(
            [&] {
                wordMaps_ = trainNextModel(*library_, *trainedOn, step.settings, step.from, job);
            },
            job);
        // A photo that was edited meanwhile has kept its id.
        std::erase_if(wordMaps_, [&, now = collection_->catalogue()](const auto& entry) {
            return !now->holds(trainedOn->find(entry.first)->key);
        });
    }

    /// Runs `work` on another thread. This one takes in new files meanwhile, as far as that goes
    /// without a download or training.
    void whileTakingInFiles(const std::function<void()>& work, const Job& job) {
        if (live_ == nullptr) {
            work();
            return;
        }
        Job unseen(job, {});
        std::future<void> running = std::async(std::launch::async, work);
        try {
            while (running.wait_for(live_->watch.options().glance) == std::future_status::timeout) {
                if (hasNews(unseen)) {
                    tookInFiles_ = true;
                    const std::vector<Step> steps = planned(true, unseen);
                    takeSteps({steps.begin(), std::ranges::find_if(steps, needsItsTurn)}, unseen);
                }
            }
        } catch (const Error&) {
            tookInFiles_ = true; // The work goes on, and the next plan meets that failure again.
        }
        running.get();
    }

    /// The model in the making may be stored at any moment, so no step beside it may touch that.
    static bool needsItsTurn(const Step& step) {
        return step.kind != Step::Kind::Analyse && step.kind != Step::Kind::Encode;
    }

    /// Whether any program has turned an analyser on or off since the plan was made.
    [[nodiscard]] bool isSwitched() const { return goal_.switchedOn != collection_->switchedOn(); }

    bool hasNews(const Job& job) {
        return library_->cache().hasMetDamage() || library_->wasMendedSinceNoted() ||
               isSwitched() || live_->watch.seesChange(job);
    }

    void publishEmbeddings() {
        if (live_ != nullptr) {
            collection_->loadEmbeddings();
        }
    }

    /// Shows what a pass of these has found so far.
    void publishSwitched(const Analysers& analysers, const Job& job) {
        if (std::ranges::count(analysers, &writingAnalyser) > 0) {
            collection_->count(&CollectionState::analyses);
            nextPublishing_ = Clock::now() + shortestPause;
        }
        if (std::ranges::count(analysers, &faceAnalyser) > 0) {
            publishPeople(job);
        }
    }

    void publishPeople(const Job& job) {
        // While faces are being found, grouping them gets a tenth of the time at most.
        const Clock::time_point start = Clock::now();
        dropUnwantedFaces(*collection_);
        collection_->groupFaces(job);
        nextPublishing_ = Clock::now() + shortestPause + 9 * (Clock::now() - start);
    }

    using Clock = std::chrono::steady_clock;
    static constexpr std::chrono::seconds shortestPause{3};

    Collection* collection_;
    Library* library_;
    Goal goal_;
    LiveIndexing* live_;
    bool retrySkipped_;
    IndexReport* report_;
    Observation seen_;
    /// Those that training has left for the adoption of its model.
    KnownWordMaps wordMaps_;
    /// Since the plan that is being followed was made.
    bool tookInFiles_ = false;
    Clock::time_point nextPublishing_;
};

} // namespace

void reachGoal(Collection& collection, const Goal& goal, const IndexOptions& options,
               IndexReport& report, Job& job) {
    Update(collection, goal, options, report).run(job);
}

} // namespace semblance
