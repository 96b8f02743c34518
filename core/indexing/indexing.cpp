#include "core/indexing/indexing.h"

#include "core/base/error.h"
#include "core/indexing/model_update.h"
#include "core/indexing/offline.h"
#include "core/indexing/update_files.h"
#include "core/store/backup.h"
#include "core/store/update_lock.h"

#include <fmt/format.h>

namespace semblance {
namespace {

/// Something can be searched soon, and each further step makes that better: texture, then objects,
/// then text. Returns whether the collection got another model.
bool reachGoal(Collection& collection, const Settings& goal, const IndexOptions& options,
               Job& job) {
    std::vector<Settings> steps{goal};
    const bool hasModel = collection.library()->models().holderOf(Role::Current).has_value();
    if (goal.descriptor.embeds() && !(hasModel && collection.settings().descriptor.embeds())) {
        steps.insert(steps.begin(), goal)->descriptor.embedding = EmbeddingKind::None;
        if (!hasModel && goal.descriptor.usesNetwork()) {
            steps.insert(steps.begin(), withDescriptor(steps.front(), DescriptorKind::Scattering));
        }
    }
    // The model in hand takes in new photos ahead of a download.
    if (hasModel && !hasWeights(goal.descriptor) && hasWeights(collection.settings().descriptor)) {
        steps.insert(steps.begin(), collection.settings());
    }
    bool trained = false;
    try {
        for (const Settings& step : steps) {
            obtainWeights(step.descriptor, options.live, job);
            trained |= updateModel(collection, step, options.live, job);
        }
    } catch (const TrainingFault&) {
        collection.setGoal(std::nullopt);
        throw;
    }
    collection.setGoal(std::nullopt);
    return trained;
}

/// Throws FoldersChanged.
void tryToUpdate(Collection& collection, const IndexOptions& options, IndexReport& report,
                 Job& job) {
    const ModelStore models = collection.library()->models();
    collection.library()->folders().settle();
    collection.loadCatalogue();
    if (options.need == Need::Snapshot) {
        collection.loadModel(models.holderOf(Role::Current));
    }
    const auto loadEmbeddings = [&] {
        if (options.live != nullptr) {
            collection.loadEmbeddings();
        }
    };
    loadEmbeddings();
    report.decoded += updateFiles(collection, options.retrySkipped, options.live, job);
    report.offline = collection.catalogue()->isHomeOffline();
    const Settings settings = options.settings ? *options.settings : collection.settings();
    if (const std::optional<Settings> goal =
            options.settings || options.pursuesGoal ? collection.goal() : std::nullopt) {
        collection.loadModel(models.holderOf(Role::Current));
        report.trained = reachGoal(collection, *goal, options, job);
    } else if (options.need == Need::Snapshot ||
               (options.need == Need::Library && !isUpToDate(collection, settings))) {
        collection.loadModel(models.holderOf(Role::Current));
        report.trained = updateModel(collection, settings, options.live, job);
    }
    loadEmbeddings();
}

/// For a caller that holds the UpdateLock.
IndexReport update(Collection& collection, IndexOptions options, Job& job) {
    IndexReport report;
    for (bool finished = false; !finished;) {
        try {
            tryToUpdate(collection, options, report, job);
            finished = true;
        } catch (const FoldersChanged&) {
            options.retrySkipped = false;
        }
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

/// Long work is remembered, so that it goes on after a restart. Returns whether this is such.
bool takeAsGoal(Collection& collection, const Settings& settings) {
    const bool isLong =
        !networksOf(settings.descriptor).empty() && hasWeights(settings.descriptor) &&
        (collection.goal() || collection.settings().descriptor != settings.descriptor);
    collection.setGoal(isLong ? std::optional(settings) : std::nullopt);
    return isLong;
}

/// Publishes what the library holds, and returns whether that will do.
bool fallBackOnStored(Collection& collection, const IndexOptions& options) {
    const Need need = options.need;
    need == Need::Files ? collection.loadCatalogue() : collection.load();
    if (options.live != nullptr) {
        collection.loadEmbeddings();
    }
    const auto catalogue = collection.catalogue();
    if (const std::set<FolderId> absent = absentFolders(*catalogue);
        !std::ranges::includes(catalogue->offline, absent)) {
        Catalogue marked = *catalogue;
        marked.offline.insert(absent.begin(), absent.end());
        collection.publish(std::move(marked));
    }
    return need == Need::Files ? !catalogue->photos.empty() : collection.snapshot() != nullptr;
}

} // namespace

void askForRecognition(Collection& collection, Recognition recognition,
                       const std::optional<std::filesystem::path>& weights, Job& job) {
    const Settings goal =
        withRecognition(collection.goal().value_or(collection.settings()), recognition);
    for (const Network* network : networksOf(goal.descriptor)) {
        // Asking again is how damaged weights are mended. Absent ones wait for their turn.
        if (weights || network->seemsKept()) {
            network->obtain(weights, job);
        }
    }
    collection.setGoal(goal);
}

IndexReport indexCollection(Collection& collection, const IndexOptions& options, Job& job) {
    if (options.settings) {
        checkCombination(*options.settings);
    }
    job.begin("Opening the library");
    UpdateLock lock(collection.library()->folder());
    if (!lock.tryAcquire()) {
        if (fallBackOnStored(collection, options) && options.storedWillDo) {
            return {.offline = collection.catalogue()->isHomeOffline(), .busy = true};
        }
        lock.acquire(job);
    }
    try {
        return options.settings && !takeAsGoal(collection, *options.settings) &&
                       !collection.library()->models().holderOf(Role::Current)
                   ? updateWithFirstSettings(collection, options, *options.settings, job)
                   : update(collection, options, job);
    } catch (const UnwritableLibrary& error) {
        if (!options.storedWillDo || !fallBackOnStored(collection, options)) {
            throw;
        }
        return {.offline = collection.catalogue()->isHomeOffline(), .unwritable = error.what()};
    }
}

} // namespace semblance
