#include "core/lab/tuning/run_watcher.h"

namespace semblance {
namespace {

using namespace std::chrono_literals;

} // namespace

RunWatcher::RunWatcher(const TuningSample& sample, Run& run, Workbench::Observer observer)
    : sample_(&sample),
      run_(&run),
      observer_(std::move(observer)),
      watched_(sample.counts.topRows(std::min(photosForVitals, sample.trainingRows()))),
      heldOut_(sample.heldOut()),
      nextLook_(Clock::now() + 20ms) {}

void RunWatcher::afterStep(const TopicTrainer& trainer, bool due) {
    const Clock::time_point start = Clock::now();
    if (!due && start < nextLook_) {
        return;
    }
    const StoredModel model{.vocabulary = sample_->vocabulary, .topics = trainer.model()};
    if (hasDiverged(*model.topics)) {
        throw Diverged(findFault(*model.topics, watched_).value_or(""));
    }
    const auto snapshot =
        std::make_shared<Snapshot>(sample_->snapshotUnder(model, run_->settings, watched_.rows()));
    run_->curve.push_back({trainer.stepsDone(), trainer.layer(),
                           measureVitals(*model.topics, trainer.layer(), watched_, heldOut_)});
    if (observer_) {
        observer_({*run_, snapshot});
    }
    // A long run is looked at less and less often, which also bounds the size of its curve.
    const auto points = std::ssize(run_->curve);
    nextLook_ =
        Clock::now() + std::max<Clock::duration>({120ms, 3ms * points, 8 * (Clock::now() - start)});
}

} // namespace semblance
