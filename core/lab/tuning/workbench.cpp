#include "core/lab/tuning/workbench.h"

#include "core/analysers/table.h"
#include "core/base/error.h"
#include "core/base/translate.h"
#include "core/collection/collection.h"
#include "core/lab/tuning/run_store.h"
#include "core/lab/tuning/run_watcher.h"
#include "core/settings/presets.h"
#include "core/topics/hdla_trainer.h"
#include "core/topics/trainers.h"

namespace semblance {
namespace {

bool sameWords(const Settings& one, const Settings& other) {
    return firstOutdatedStage(one, other).value_or(Stage::FirstLayer) > Stage::Vocabulary;
}

/// One point for each layer as it stands, for a model whose curve was not kept.
std::vector<CurvePoint> finalVitals(const TopicModel& model, const TuningSample& sample) {
    std::vector<CurvePoint> points(model.layerSizes().size());
    for (int layer = 0; CurvePoint & point : points) {
        point = {0, layer, measureVitals(model, layer, sample.counts, sample.heldOut())};
        ++layer;
    }
    return points;
}

TuningSample sampleUnder(const StoredModel& model, const Collection& collection,
                         std::vector<PhotoKey> keys, Job& job) {
    return TuningSample::of(collection.library(), std::move(keys), {model.vocabulary}, job);
}

/// The weights may be absent where all that they would give is stored, as for the sample photos.
bool canDescribe(Library& library, std::span<const PhotoKey> photos, const Settings& settings) {
    return hasWeights(settings) ||
           std::ranges::all_of(inputsOf(settings.descriptor), [&](const Analyser* input) {
               return library.results().lacking(input->kind, photos).empty();
           });
}

} // namespace

std::size_t unchangedLayers(const Settings& before, const Settings& after) {
    const HdlaOptions& old = before.topics;
    const HdlaOptions& next = after.topics;
    Settings sameSizes = after;
    sameSizes.topics.layers = old.layers;
    if (firstOutdatedStage(before, sameSizes).value_or(Stage::UpperLayers) < Stage::UpperLayers) {
        return 0;
    }
    // A top layer doubles its weights in another way, so it cannot serve below one.
    std::size_t kept = 0;
    while (kept + 1 < std::min(old.layers.size(), next.layers.size()) &&
           old.layers[kept] == next.layers[kept] &&
           old.constraints(kept) == next.constraints(kept) &&
           old.upperTopicsIn(kept) == next.upperTopicsIn(kept) &&
           (kept == 0 ||
            (old.upperStart == next.upperStart &&
             (next.sizing == Sizing::Alike || old.layers.size() == next.layers.size())))) {
        ++kept;
    }
    return kept;
}

FittedVocabulary Workbench::vocabularyFor(const Settings& settings, Job& job) {
    if (const auto current = collection_->snapshot();
        current && sameWords(*current->settings, settings)) {
        return {current->model.vocabulary};
    }
    if (!described_ || described_->space.options != settings.descriptor) {
        described_.reset();
        described_ = describePhotos(*collection_->library(), keys_, settings, job);
    }
    return fitVocabulary(*described_, settings, job);
}

TuningSample& Workbench::sampleFor(const Settings& settings, Job& job) {
    constexpr std::size_t mostVocabularies = 6;
    if (const auto catalogue = collection_->catalogue(); catalogue != catalogue_) {
        catalogue_ = catalogue;
        if (std::vector<PhotoKey> keys = tuningKeys(*catalogue); keys != keys_) {
            keys_ = std::move(keys);
            described_.reset();
            words_.clear();
            layers_ = {};
            judge_.reset();
        }
    }
    if (keys_.empty()) {
        throw Error(translate("there are no photos to learn from"));
    }
    const auto known = std::ranges::find_if(
        words_, [&](const Words& words) { return sameWords(words.settings, settings); });
    if (known != words_.end()) {
        words_.splice(words_.begin(), words_, known);
    } else {
        words_.push_front({settings, TuningSample::of(collection_->library(), keys_,
                                                      vocabularyFor(settings, job), job)});
        words_.resize(std::min(words_.size(), mostVocabularies));
    }
    return words_.front().sample;
}

std::shared_ptr<const TopicModel> Workbench::train(const TuningSample& sample, Run& run,
                                                   const Observer& observer, Job& job) {
    const Settings& settings = run.settings;
    // The same settings again mean that the person wants to watch it from the start.
    const bool related = layers_.vocabulary == sample.vocabulary.words &&
                         firstOutdatedStage(layers_.settings, settings);
    layers_.finished.resize(
        related ? std::min(layers_.finished.size(), unchangedLayers(layers_.settings, settings))
                : 0);
    std::erase_if(layers_.curve, [this](const CurvePoint& point) {
        return point.layer >= std::ssize(layers_.finished);
    });
    layers_.vocabulary = sample.vocabulary.words;
    layers_.settings = settings;
    run.curve = layers_.curve;

    const Counts training = sample.counts.topRows(sample.trainingRows());
    const auto trainer =
        makeTrainer(CountStream::over(training), wordLayout(*sample.vocabulary.words, settings),
                    settings.model, settings.topics, settings.seed, layers_.finished);
    RunWatcher watcher(sample, run, observer);
    runTrainer(*trainer, job, [&](bool byHand) {
        const int inLayer = trainer->stepsDone() % (trainer->stepCount() / trainer->layerCount());
        const bool layerEnded = inLayer == 0;
        // A small upper layer is done between two looks, and would have no curve.
        watcher.afterStep(*trainer, byHand || layerEnded || (inLayer == 1 && trainer->layer() > 0));
        if (layerEnded && settings.model.kind == ModelKind::Hdla) {
            layers_.finished = dynamic_cast<const HdlaTrainer&>(*trainer).finishedLayers();
            layers_.curve = run.curve;
        }
    });
    return trainer->model();
}

RunView Workbench::run(const Settings& settings, const Observer& observer, Job& job) {
    checkCombination(settings);
    TuningSample& sample = sampleFor(settings, job);
    Run run{.settings = settings};
    StoredModel model{.vocabulary = sample.vocabulary,
                      .settings = toStoredPreset(settings),
                      .extent = extentOf(*catalogue_)};
    try {
        model.topics = train(sample, run, observer, job);
        run.fault = findFault(*model.topics, sample.counts);
    } catch (const Diverged& diverged) {
        run.fault = diverged.what();
    }
    return finish(sample, std::move(model), std::move(run), job);
}

RunView Workbench::finish(TuningSample& sample, StoredModel model, Run run, Job& job) {
    std::shared_ptr<const Snapshot> snapshot;
    if (model.topics && !hasDiverged(*model.topics)) {
        snapshot =
            std::make_shared<Snapshot>(sample.snapshotUnder(model, run.settings, tuningSampleSize));
    }
    if (!run.fault) {
        const Judge& judge = judgeFor(sample, run.settings, job);
        rescore(judge, job);
        judge.score(run, snapshot->vectors, collection_->state(), job);
    }
    job.checkpoint();
    RunStore(*collection_->library()).add(run, model);
    sample.vocabulary = model.vocabulary;
    return {std::move(run), std::move(snapshot)};
}

const Judge& Workbench::judgeFor(const TuningSample& sample, const Settings& settings, Job& job) {
    Library& library = *collection_->library();
    Referee referee = refereeOf(settings);
    std::optional<ModelId> better;
    std::vector<Run> known = RunStore(library).all();
    if (const auto current = collection_->snapshot()) {
        known.push_back({.model = current->model.id, .settings = *current->settings});
    }
    for (const Run& run : known) {
        if (run.model && refereeOf(run.settings) > referee &&
            canDescribe(library, keys_, run.settings)) {
            referee = refereeOf(run.settings);
            better = run.model;
        }
    }
    if (judge_ && judge_->referee() == referee) {
        return *judge_;
    }
    if (better) {
        return judge_.emplace(sampleUnder(library.models().load(*better), *collection_, keys_, job),
                              referee, job);
    }
    if (referee != Referee::Texture || sameWords(settings, Settings())) {
        return judge_.emplace(sample, referee, job);
    }
    // A run's own words would favour it.
    return judge_.emplace(
        TuningSample::of(collection_->library(), keys_, vocabularyFor(Settings(), job), job),
        referee, job);
}

void Workbench::rescore(const Judge& judge, Job& job) {
    Library& library = *collection_->library();
    const CollectionState state = collection_->state();
    const Yardstick yardstick = judge.yardstick(state);
    std::optional<TuningSample> sample;
    for (Run& run : RunStore(library).all()) {
        if (!run.model || run.yardstick == yardstick ||
            !canDescribe(library, keys_, run.settings)) {
            continue;
        }
        const StoredModel model = library.models().load(*run.model);
        if (!sample || sample->vocabulary.id != model.vocabulary.id) {
            sample = sampleUnder(model, *collection_, keys_, job);
        }
        judge.score(run, sample->snapshotUnder(model, run.settings, tuningSampleSize).vectors,
                    state, job);
        if (run.curve.empty()) {
            run.curve = finalVitals(*model.topics, *sample);
        }
        RunStore(library).update(run);
    }
}

void Workbench::recordCurrentModel(Job& job) {
    const auto current = collection_->snapshot();
    if (!current || current->vectors.size() == 0) {
        return;
    }
    // Words that were fitted here under the same settings need not be the model's own.
    std::erase_if(words_, [&](const Words& words) {
        return sameWords(words.settings, *current->settings) &&
               words.sample.vocabulary.id != current->model.vocabulary.id;
    });
    TuningSample& sample = sampleFor(*current->settings, job);
    const std::vector<Run> runs = RunStore(*collection_->library()).all();
    if (sample.vocabulary.id == current->model.vocabulary.id &&
        std::ranges::count(runs, current->model.id, &Run::model) == 0) {
        const std::vector<CurvePoint> curve =
            collection_->library()->encodings().curve(current->model);
        finish(sample, current->model,
               {.settings = *current->settings,
                .curve = curve.empty() ? finalVitals(current->topics(), sample) : curve},
               job);
    } else {
        rescore(judgeFor(sample, *current->settings, job), job);
    }
}

RunView revisit(const Collection& collection, const Run& run, Job& job) {
    if (!run.model) {
        return {run};
    }
    const StoredModel model = collection.library()->models().load(*run.model);
    const TuningSample sample =
        sampleUnder(model, collection, tuningKeys(*collection.catalogue()), job);
    return {run, std::make_shared<Snapshot>(
                     sample.snapshotUnder(model, run.settings, tuningSampleSize))};
}

} // namespace semblance
