#include "core/indexing/indexing.h"

#include "core/base/error.h"
#include "core/catalog/stored_photos.h"
#include "core/indexing/encoding.h"
#include "core/indexing/learning.h"
#include "core/indexing/update_files.h"
#include "core/settings/presets.h"
#include "core/store/writer_lock.h"
#include "core/topics/diagnostics.h"
#include "core/topics/trainers.h"

namespace semblance {
namespace {

class TrainingFault : public Error {
public:
    using Error::Error;
};

/// True once more than a third of the photos came after the model was trained.
bool hasOutgrown(const Catalog& catalog, const TrainingExtent& extent) {
    const auto newer = std::ranges::count_if(
        catalog.photos, [&](const Photo& photo) { return photo.key.id > extent.lastPhoto; });
    return 3 * newer > std::ssize(catalog.photos);
}

/// Absent if the model is what these settings and photos call for.
std::optional<Stage> stageToRedo(const Collection& collection, const StoredModel& model,
                                 const Settings& settings) {
    return hasOutgrown(*collection.catalog(), model.extent)
               ? Stage::Descriptors
               : firstOutdatedStage(collection.storedSettings(model.settings), settings);
}

void trainModel(Collection& collection, const Settings& settings, Stage from, Job& job) {
    const std::shared_ptr<Library>& library = collection.library();
    const auto catalog = collection.catalog();
    std::vector<PhotoKey> sample = catalog->keys();
    if (settings.descriptor.usesNetwork()) {
        // For all photos and not only the sample, so that this long stage comes once.
        library->tokens().complete(sample, job);
    }
    sample.resize(std::min(std::ssize(sample), trainingSampleSize));

    FittedVocabulary fitted =
        from <= Stage::Vocabulary
            ? fitVocabulary(describePhotos(*library, sample, settings, job), settings, job)
            : FittedVocabulary{.vocabulary = collection.snapshot()->model.vocabulary};
    const Vocabulary& vocabulary = *fitted.vocabulary.words;
    job.begin("Counting words", std::ssize(sample));
    std::vector<WordMap> maps =
        wordMapsOf(sample, StoredPhotos(library, fitted.vocabulary), fitted.maps, job);
    const Counts counts = countWords(maps, vocabulary.wordCount());
    for (std::size_t i = 0; i < sample.size(); ++i) {
        fitted.maps.try_emplace(sample[i].id, std::move(maps[i]));
    }

    const auto trainer = makeTrainer(counts, wordLayout(vocabulary, settings), settings.model,
                                     settings.topics, settings.seed);
    runTrainer(*trainer, job);
    StoredModel model{.vocabulary = fitted.vocabulary,
                      .topics = trainer->model(),
                      .settings = toPreset(settings),
                      .extent = extentOf(*catalog)};
    // A poor model is better than none, as long as its numbers mean something.
    if (const auto fault = findFault(*model.topics, counts);
        fault && (collection.snapshot() || hasDiverged(*model.topics))) {
        throw TrainingFault(*fault + " The library keeps its settings and any model that it had.");
    }
    library->models().add(model, Role::Next);
    makeCurrent(collection, std::move(model), fitted.maps, job);
}

/// Returns whether the collection got another model.
bool updateModel(Collection& collection, const Settings& settings, Job& job) {
    const auto catalog = collection.catalog();
    std::optional<Stage> from = Stage::Descriptors;
    if (const auto current = collection.snapshot()) {
        from = stageToRedo(collection, current->model, settings);
        // New photos are searchable with the model in hand while the next one is trained.
        Snapshot updated = completed(*current, collection, {}, job);
        if (updated.keys() != current->keys()) {
            collection.publish(std::move(updated));
        }
    }
    if (!from || catalog->photos.empty()) {
        collection.setSettings(settings);
        return false;
    }
    const ModelStore models = collection.library()->models();
    if (const std::optional<ModelId> next = models.holderOf(Role::Next)) {
        if (StoredModel unfinished = models.load(*next);
            !stageToRedo(collection, unfinished, settings)) {
            makeCurrent(collection, std::move(unfinished), {}, job);
            return true;
        }
    }
    trainModel(collection, settings, *from, job);
    return true;
}

bool isUpToDate(const Collection& collection, const Settings& settings) {
    const ModelStore models = collection.library()->models();
    const std::optional<ModelId> current = models.holderOf(Role::Current);
    const auto catalog = collection.catalog();
    const std::int64_t photos = std::ssize(catalog->photos);
    return current && models.vectorCount(*current) == photos &&
           (photos <= collection.mostResident() ||
            collection.library()->codes().count(*current) == photos) &&
           !stageToRedo(collection, models.load(*current), settings) &&
           !firstOutdatedStage(collection.settings(), settings);
}

/// For a caller that holds the WriterLock.
IndexReport update(Collection& collection, const IndexOptions& options, Job& job) {
    const ModelStore models = collection.library()->models();
    collection.loadCatalog();
    if (options.needsSnapshot) {
        collection.loadModel(models.holderOf(Role::Current));
    }
    if (options.retrySkipped) {
        collection.library()->photos().setRejected({});
    }
    IndexReport report{.decoded = updateFiles(collection, job),
                       .offline = collection.catalog()->offline};
    const Settings settings = options.settings ? *options.settings : collection.settings();
    if (options.needsSnapshot || !isUpToDate(collection, settings)) {
        // The library may have been taken over from a folder that moved.
        collection.loadModel(models.holderOf(Role::Current));
        report.trained = updateModel(collection, settings, job);
    }
    return report;
}

} // namespace

IndexReport indexCollection(Collection& collection, const IndexOptions& options, Job& job) {
    if (options.settings) {
        checkCombination(*options.settings);
    }
    job.begin("Opening the library");
    WriterLock lock(collection.library()->folder());
    if (!lock.tryAcquire()) {
        collection.load();
        if (options.storedWillDo && collection.snapshot()) {
            return {.offline = noteIfAbsent(collection)};
        }
        lock.acquire(job);
    }
    if (!options.settings || collection.library()->models().holderOf(Role::Current)) {
        return update(collection, options, job);
    }
    // With no model to lose, the settings are stored first, for a run that is cut short.
    const Settings before = collection.settings();
    collection.setSettings(*options.settings);
    try {
        return update(collection, options, job);
    } catch (const TrainingFault&) {
        collection.setSettings(before);
        throw;
    }
}

} // namespace semblance
