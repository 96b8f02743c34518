#include "core/indexing/model_update.h"

#include "core/collection/cache_stamps.h"
#include "core/indexing/encoding.h"
#include "core/indexing/learning.h"
#include "core/settings/presets.h"
#include "core/topics/diagnostics.h"
#include "core/topics/trainers.h"

namespace semblance {
namespace {

/// True once more than a third of the photos came after the model was trained.
bool hasOutgrown(const Catalogue& catalogue, const TrainingExtent& extent) {
    const auto newer = std::ranges::count_if(
        catalogue.photos, [&](const Photo& photo) { return photo.key.id > extent.lastPhoto; });
    // Photos that come back have their old ids.
    return 3 * std::max<std::int64_t>(newer, std::ssize(catalogue.photos) - extent.photos) >
           std::ssize(catalogue.photos);
}

/// Absent if the model is what these settings and photos call for.
std::optional<Stage> stageToRedo(const Collection& collection, const StoredModel& model,
                                 const Settings& settings) {
    return hasOutgrown(*collection.catalogue(), model.extent)
               ? Stage::Descriptors
               : firstOutdatedStage(collection.storedSettings(model.settings), settings);
}

bool needsOnlyAnEmbedding(const Collection& collection, const StoredModel& model,
                          Settings settings) {
    settings.descriptor.embedding = model.vocabulary.words->descriptorOptions().embedding;
    return !stageToRedo(collection, model, settings);
}

/// An embedding bears on the profiles alone, so the words and the topics stay.
void changeEmbedding(Collection& collection, const StoredModel& before, const Settings& settings,
                     Job& job) {
    StoredVocabulary vocabulary;
    vocabulary.words = std::make_shared<Vocabulary>(
        before.vocabulary.words->withEmbedding(settings.descriptor.embedding));
    StoredModel model{.vocabulary = vocabulary,
                      .topics = before.topics,
                      .settings = toPreset(settings),
                      .extent = before.extent};
    collection.library()->models().add(model, Role::Next);
    makeCurrent(collection, std::move(model), {}, job);
}

void trainModel(Collection& collection, const Settings& settings, Stage from, Job& job) {
    Library& library = *collection.library();
    const auto catalogue = collection.catalogue();
    const std::vector<PhotoKey> photos = catalogue->keys();
    FittedVocabulary fitted =
        from <= Stage::Vocabulary
            ? fitVocabulary(describePhotos(library, photos, settings, job), settings, job)
            : FittedVocabulary{.vocabulary = collection.snapshot()->model.vocabulary};
    const CountStream stream = streamWords(photos, library, fitted, job);
    const auto trainer = makeTrainer(stream, wordLayout(*fitted.vocabulary.words, settings),
                                     settings.model, settings.topics, settings.seed);
    const Counts counts = stream.part(0);
    const std::vector<CurvePoint> curve = runAndMeasure(*trainer, counts, job);

    StoredModel model{.vocabulary = fitted.vocabulary,
                      .topics = trainer->model(),
                      .settings = toPreset(settings),
                      .extent = extentOf(*catalogue)};
    // Where a person has no setting to take back, a poor model is better than none.
    if (const auto fault = findFault(*model.topics, counts);
        fault && (!isUntuned(settings) || hasDiverged(*model.topics))) {
        throw TrainingFault(*fault + " The library keeps its settings and any model that it had.");
    }
    library.models().add(model, Role::Next);
    library.encodings().setCurve(model, curve);
    makeCurrent(collection, std::move(model), std::move(fitted.maps), job);
}

} // namespace

bool updateModel(Collection& collection, const Settings& settings, LiveIndexing* live, Job& job) {
    const auto catalogue = collection.catalogue();
    const ModelStore models = collection.library()->models();
    const bool hasPictures =
        std::ranges::any_of(catalogue->photos, std::bind_front(&Catalogue::isCached, catalogue));
    // New photos are searchable with the model in hand while the next one is trained.
    if (const auto current = collection.snapshot(); current && current->model.profiles) {
        if (const DescriptorOptions& options = current->vocabulary().descriptorOptions();
            !networksOf(options).empty()) {
            std::vector<PhotoKey> known = current->keys();
            std::erase_if(known, [&](PhotoKey key) { return !catalogue->holds(key); });
            recognisePhotos(collection, catalogue->keysBeside(known), options, live, job);
        }
        if (Snapshot updated = completed(*current, collection, {}, job);
            updated.keys() != current->keys()) {
            collection.publish(std::move(updated));
        }
    } else if (const std::optional<ModelId> stored = models.holderOf(Role::Current);
               stored && hasPictures) {
        const StoredModel model = models.load(*stored);
        recognisePhotos(collection, catalogue->keys(), model.vocabulary.words->descriptorOptions(),
                        live, job);
        collection.publish(encodeCollection(collection, model, {}, job));
    }

    const auto current = collection.snapshot();
    const std::optional<Stage> from =
        current ? stageToRedo(collection, current->model, settings) : Stage::Descriptors;
    if (!from || !hasPictures) {
        collection.setSettings(settings);
        return false;
    }
    // For all photos and not only the sample, so that this long stage comes once.
    recognisePhotos(collection, catalogue->keys(), settings.descriptor, live, job);
    if (const std::optional<ModelId> next = models.holderOf(Role::Next)) {
        if (StoredModel unfinished = models.load(*next);
            !stageToRedo(collection, unfinished, settings)) {
            makeCurrent(collection, std::move(unfinished), {}, job);
            return true;
        }
    }
    if (current && needsOnlyAnEmbedding(collection, current->model, settings)) {
        changeEmbedding(collection, current->model, settings, job);
    } else {
        trainModel(collection, settings, *from, job);
    }
    return true;
}

bool isUpToDate(const Collection& collection, const Settings& settings) {
    const ModelStore models = collection.library()->models();
    const std::optional<ModelId> current = models.holderOf(Role::Current);
    if (!current) {
        return false;
    }
    const StoredModel model = collection.storedModel(*current);
    return encodingsAreStamped(*collection.library(), *collection.catalogue(), model,
                               collection.mostResident()) &&
           !stageToRedo(collection, model, settings) &&
           !firstOutdatedStage(collection.settings(), settings);
}

} // namespace semblance
