#include "core/indexing/indexing.h"

#include "core/base/error.h"
#include "core/base/translate.h"
#include "core/collection/collection.h"
#include "core/indexing/next_model.h"
#include "core/indexing/offline.h"
#include "core/indexing/update.h"
#include "core/networks/weights.h"
#include "core/store/backup.h"
#include "core/store/update_lock.h"

namespace semblance {
namespace {

/// For a caller that holds the UpdateLock.
IndexReport update(Collection& collection, const IndexOptions& options, Job& job) {
    const std::optional<Settings> asked =
        options.settings || options.pursuesGoal ? collection.goal() : std::nullopt;
    const Goal goal{.need = options.need,
                    .settings = asked.value_or(options.settings.value_or(collection.settings())),
                    .mayDownload = asked.has_value(),
                    .isWatched = options.live != nullptr,
                    .table = options.analysers};
    IndexReport report;
    const auto endPursuit = [&] {
        if (asked) {
            collection.setGoal(std::nullopt);
        }
    };
    try {
        collection.library()->withSoundCache(
            job, [&] { reachGoal(collection, goal, options, report, job); });
    } catch (const TrainingFault&) {
        endPursuit();
        throw;
    }
    endPursuit();
    try {
        backUpIfDue(*collection.library(), job);
    } catch (const UnwritableLibrary& error) {
        job.notify(translate("no backup of the catalogue was made: {}", error.what()));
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
        !networksOf(settings).empty() && hasWeights(settings) &&
        (collection.goal() || collection.settings().descriptor != settings.descriptor);
    collection.setGoal(isLong ? std::optional(settings) : std::nullopt);
    return isLong;
}

/// Publishes what the library holds, and returns whether that will do.
bool fallBackOnStored(Collection& collection, const IndexOptions& options, Job& job) {
    const Need need = options.need;
    collection.library()->withSoundCache(job, [&] {
        collection.library()->noteMends();
        need <= Need::Switched ? collection.loadCatalogue() : collection.load();
        if (options.live != nullptr) {
            collection.loadEmbeddings();
        }
    });
    const auto catalogue = collection.catalogue();
    if (const std::set<FolderId> absent = absentFolders(*catalogue);
        !std::ranges::includes(catalogue->offline, absent)) {
        Catalogue marked = *catalogue;
        marked.offline.insert(absent.begin(), absent.end());
        collection.publish(std::move(marked));
    }
    return need <= Need::Switched ? !catalogue->photos.empty() : collection.snapshot() != nullptr;
}

void askFor(const Settings& goal, Collection& collection,
            const std::optional<std::filesystem::path>& weights, Job& job) {
    for (const Network* network : networksOf(goal)) {
        // Asking again is how damaged weights are mended. Absent ones wait for their turn.
        if (weights || network->seemsKept()) {
            network->obtain(weights, job);
        }
    }
    collection.setGoal(goal);
}

} // namespace

void askForRecognition(Collection& collection, Recognition recognition,
                       const std::optional<std::filesystem::path>& weights, Job& job) {
    askFor(withRecognition(collection.goal().value_or(collection.settings()), recognition),
           collection, weights, job);
}

void askForWeights(Collection& collection, Job& job) {
    askFor(collection.goal().value_or(collection.settings()), collection, std::nullopt, job);
}

IndexReport indexCollection(Collection& collection, const IndexOptions& options, Job& job) {
    if (options.settings) {
        checkCombination(*options.settings);
    }
    job.begin(translate("Opening the library"));
    UpdateLock lock(collection.library()->folder());
    if (!lock.tryAcquire()) {
        if (fallBackOnStored(collection, options, job) && options.storedWillDo) {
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
        if (!options.storedWillDo || !fallBackOnStored(collection, options, job)) {
            throw;
        }
        return {.offline = collection.catalogue()->isHomeOffline(), .unwritable = error.what()};
    }
}

} // namespace semblance
