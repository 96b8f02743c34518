#include "core/lab/tuning/adoption.h"

#include "core/analysers/table.h"
#include "core/base/causes.h"
#include "core/base/error.h"
#include "core/base/translate.h"
#include "core/collection/collection.h"
#include "core/indexing/analysis.h"
#include "core/indexing/encoding.h"
#include "core/indexing/keyframes.h"
#include "core/indexing/observation.h"
#include "core/store/update_lock.h"

namespace semblance {

void adoptModel(Collection& collection, ModelId model, Job& job) {
    UpdateLock lock(collection.library()->folder());
    lock.acquire(job);
    collection.library()->folders().settle();
    collection.setGoal(std::nullopt);
    collection.library()->noteMends();
    collection.load();
    const StoredModel adopted = collection.library()->models().load(model);
    const auto catalogue = collection.catalogue();
    for (const Analyser* input : inputsOf(adopted.vocabulary.words->descriptorOptions())) {
        analyse(*collection.library(), {input}, catalogue->keys(), job,
                {.catalogue = catalogue.get()});
    }
    noteChoiceOfModel(collection);
    makeCurrent(collection, adopted, {}, job);
    std::ignore = takeInKeyframes(collection, {}, job);
}

void applyRun(Collection& collection, const Run& run, Job& job) {
    if (!run.model) {
        throw Error(translate("This run cannot be applied.") + " " +
                    (run.fault ? translatedCause(*run.fault) : translate("Its model is gone.")));
    }
    adoptModel(collection, *run.model, job);
}

} // namespace semblance
