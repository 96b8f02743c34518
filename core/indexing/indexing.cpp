#include "core/indexing/indexing.h"

#include "core/base/error.h"
#include "core/catalog/cache_stamps.h"
#include "core/indexing/encoding.h"
#include "core/indexing/learning.h"
#include "core/indexing/offline.h"
#include "core/indexing/update_files.h"
#include "core/settings/presets.h"
#include "core/store/backup.h"
#include "core/store/writer_lock.h"
#include "core/topics/diagnostics.h"
#include "core/topics/trainers.h"

#include <fmt/format.h>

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
    // Photos that come back have their old ids.
    return 3 * std::max<std::int64_t>(newer, std::ssize(catalog.photos) - extent.photos) >
           std::ssize(catalog.photos);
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
    if (settings.descriptor.usesNetwork()) {
        // For all photos and not only the sample, so that this long stage comes once.
        recognisePhotos(*library, catalog->keys(), job);
    }
    const std::vector<PhotoKey> sample = catalog->keys(trainingSampleSize);

    FittedVocabulary fitted =
        from <= Stage::Vocabulary
            ? fitVocabulary(describePhotos(*library, sample, settings, job), settings, job)
            : FittedVocabulary{.vocabulary = collection.snapshot()->model.vocabulary};
    const Vocabulary& vocabulary = *fitted.vocabulary.words;
    job.begin("Counting words", std::ssize(sample));
    std::vector<WordMap> maps = wordMapsOf(sample, *library, fitted.vocabulary, fitted.maps, job);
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
    makeCurrent(collection, std::move(model), std::move(fitted.maps), job);
}

/// Returns whether the collection got another model.
bool updateModel(Collection& collection, const Settings& settings, Job& job) {
    const auto catalog = collection.catalog();
    const ModelStore models = collection.library()->models();
    const bool hasPictures =
        std::ranges::any_of(catalog->photos, std::bind_front(&Catalog::isCached, catalog));
    // New photos are searchable with the model in hand while the next one is trained.
    if (const auto current = collection.snapshot(); current && current->model.profiles) {
        if (Snapshot updated = completed(*current, collection, {}, job);
            updated.keys() != current->keys()) {
            collection.publish(std::move(updated));
        }
    } else if (const std::optional<ModelId> stored = models.holderOf(Role::Current);
               stored && hasPictures) {
        collection.publish(encodeCollection(collection, models.load(*stored), {}, job));
    }

    const auto current = collection.snapshot();
    const std::optional<Stage> from =
        current ? stageToRedo(collection, current->model, settings) : Stage::Descriptors;
    if (!from || !hasPictures) {
        collection.setSettings(settings);
        return false;
    }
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
    if (!current) {
        return false;
    }
    const StoredModel model = collection.storedModel(*current);
    return encodingsAreStamped(*collection.library(), *collection.catalog(), model,
                               collection.mostResident()) &&
           !stageToRedo(collection, model, settings) &&
           !firstOutdatedStage(collection.settings(), settings);
}

/// For a caller that holds the WriterLock.
IndexReport update(Collection& collection, const IndexOptions& options, Job& job) {
    const ModelStore models = collection.library()->models();
    collection.library()->folders().settle();
    collection.loadCatalog();
    if (options.need == Need::Snapshot) {
        collection.loadModel(models.holderOf(Role::Current));
    }
    IndexReport report{.decoded = updateFiles(collection, options.retrySkipped, options.live, job),
                       .offline = collection.catalog()->isHomeOffline()};
    const Settings settings = options.settings ? *options.settings : collection.settings();
    if (options.need == Need::Snapshot ||
        (options.need == Need::Library && !isUpToDate(collection, settings))) {

        collection.loadModel(models.holderOf(Role::Current));
        report.trained = updateModel(collection, settings, job);
    }
    try {
        backUpIfDue(*collection.library(), job);
    } catch (const UnwritableLibrary& error) {
        job.notify(fmt::format("no backup of the catalogue was made: {}", error.what()));
    }
    return report;
}

/// With no model to lose, the settings are stored first, for a run that is cut short.
IndexReport updateWithFirstSettings(Collection& collection, const IndexOptions& options,
                                    const Settings& settings, Job& job) {
    const Settings before = collection.settings();
    collection.setSettings(settings);
    try {
        return update(collection, options, job);
    } catch (const TrainingFault&) {
        collection.setSettings(before);
        throw;
    }
}

/// Publishes what the library holds, and returns whether that will do.
bool fallBackOnStored(Collection& collection, Need need) {
    need == Need::Files ? collection.loadCatalog() : collection.load();
    const auto catalog = collection.catalog();
    if (const std::set<FolderId> absent = absentFolders(*catalog);
        !std::ranges::includes(catalog->offline, absent)) {
        Catalog marked = *catalog;
        marked.offline.insert(absent.begin(), absent.end());
        collection.publish(std::move(marked));
    }
    return need == Need::Files ? !catalog->photos.empty() : collection.snapshot() != nullptr;
}

} // namespace

IndexReport indexCollection(Collection& collection, const IndexOptions& options, Job& job) {
    if (options.settings) {
        checkCombination(*options.settings);
    }
    job.begin("Opening the library");
    WriterLock lock(collection.library()->folder());
    if (!lock.tryAcquire()) {
        if (fallBackOnStored(collection, options.need) && options.storedWillDo) {
            return {.offline = collection.catalog()->isHomeOffline(), .busy = true};
        }
        lock.acquire(job);
    }
    try {
        return options.settings && !collection.library()->models().holderOf(Role::Current)
                   ? updateWithFirstSettings(collection, options, *options.settings, job)
                   : update(collection, options, job);
    } catch (const UnwritableLibrary& error) {
        if (!options.storedWillDo || !fallBackOnStored(collection, options.need)) {
            throw;
        }
        return {.offline = collection.catalog()->isHomeOffline(), .unwritable = error.what()};
    }
}

} // namespace semblance
