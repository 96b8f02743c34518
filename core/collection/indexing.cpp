#include "core/collection/indexing.h"

#include "core/base/error.h"
#include "core/collection/learning.h"
#include "core/collection/presets.h"
#include "core/collection/update_files.h"
#include "core/library/stored_photos.h"
#include "core/library/writer_lock.h"
#include "core/topics/diagnostics.h"
#include "core/topics/hdla_trainer.h"

namespace semblance {
namespace {

/// True once more than a third of the photos came after the model was trained.
bool hasOutgrown(const Catalog& catalog, const TrainingExtent& extent) {
    const auto newer = std::ranges::count_if(
        catalog.photos, [&](const Photo& photo) { return photo.key.id > extent.lastPhoto; });
    return 3 * newer > std::ssize(catalog.photos);
}

/// Absent if the model is what these settings and photos call for.
std::optional<Stage> stageToRedo(const StoredModel& model, const Settings& settings,
                                 const Catalog& catalog) {
    return hasOutgrown(catalog, model.extent)
               ? Stage::Descriptors
               : firstOutdatedStage(fromPreset(model.settings), settings);
}

void trainModel(Collection& collection, const Settings& settings, Stage from, Job& job) {
    const std::shared_ptr<Library>& library = collection.library();
    const auto catalog = collection.catalog();
    std::vector<PhotoKey> sample = catalog->keys();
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

    HdlaTrainer trainer(counts, wordLayout(vocabulary, settings), settings.topics, settings.seed);
    runTrainer(trainer, job);
    StoredModel model{.vocabulary = fitted.vocabulary,
                      .topics = trainer.model(),
                      .settings = toPreset(settings),
                      .extent = extentOf(*catalog)};
    // A poor model is better than none, as long as its numbers mean something.
    if (const auto fault = findFault(*model.topics, counts);
        fault && (collection.snapshot() || hasDiverged(*model.topics))) {
        throw Error(*fault + " The library keeps its settings and any model that it had.");
    }
    library->models().add(model, Role::Next);
    makeCurrent(collection, std::move(model), fitted.maps, job);
}

/// Returns whether the collection got another model.
bool updateModel(Collection& collection, const Settings& settings, Job& job) {
    const auto catalog = collection.catalog();
    std::optional<Stage> from = Stage::Descriptors;
    if (const auto current = collection.snapshot()) {
        from = stageToRedo(current->model, settings, *catalog);
        // New photos are searchable with the model in hand while the next one is trained.
        Snapshot updated = completed(*current, collection, {}, job);
        if (updated.vectors.keys() != current->vectors.keys()) {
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
            !stageToRedo(unfinished, settings, *catalog)) {
            makeCurrent(collection, std::move(unfinished), {}, job);
            return true;
        }
    }
    trainModel(collection, settings, *from, job);
    return true;
}

} // namespace

IndexReport indexCollection(Collection& collection, const IndexOptions& options, Job& job) {
    if (options.settings) {
        checkCombination(*options.settings);
    }
    job.begin("Opening the library");
    WriterLock lock(collection.library()->folder());
    const bool locked = lock.tryAcquire();
    collection.load();
    if (options.storedWillDo && collection.snapshot()) {
        std::error_code unknown;
        const bool offline = !std::filesystem::is_directory(collection.folder(), unknown);
        if (offline || !locked) {
            return {.offline = offline};
        }
    }
    if (!locked) {
        lock.acquire(job);
        collection.load();
    }
    const std::int64_t decoded = updateFiles(collection, job);
    collection.library()->setMeta("folder", collection.folder().native());
    const Settings settings = options.settings ? *options.settings : collection.settings();
    return {.decoded = decoded, .trained = updateModel(collection, settings, job)};
}

} // namespace semblance
